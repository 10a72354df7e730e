// Every Thrust header starts with this one. Its CUDA back end brings in these standard headers, and
// programs rely on that, so its host back end gets them too.
#include_next <thrust/detail/config.h>

#ifdef ACC_KERNEL_SOURCE
#include <atomic>
#include <cfloat>
#include <chrono>
#include <climits>
#include <iostream>
#include <optional>
#endif
