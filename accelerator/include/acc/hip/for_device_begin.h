/* Between this and for_device_end.h, every function is for both the host and the device. The
 * system's headers must stay as they are, so all that acc/neutral/ includes of those comes first.
 * No include guard. */
#ifdef __HIP__
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <limits>
#include <new>
#include <optional>
#include <type_traits>
#include <utility>

#pragma clang force_cuda_host_device begin
#endif
