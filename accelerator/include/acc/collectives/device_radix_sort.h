/* acc::DeviceRadixSort: a stable sort of keys or pairs, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_RADIX_SORT_H
#define ACC_COLLECTIVES_DEVICE_RADIX_SORT_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/collectives/device_radix_sort.h>
#else
#include <cub/device/device_radix_sort.cuh>
#endif

#endif
