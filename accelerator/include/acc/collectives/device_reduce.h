/* acc::DeviceReduce: sums, extremes and other reductions of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_REDUCE_H
#define ACC_COLLECTIVES_DEVICE_REDUCE_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/collectives/device_reduce.h>
#else
#include <cub/device/device_reduce.cuh>
#endif

#endif
