/* acc::DeviceRadixSort: a stable sort of keys or pairs, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_RADIX_SORT_H
#define ACC_COLLECTIVES_DEVICE_RADIX_SORT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_radix_sort)

#include <acc/detail/end.h>

#endif
