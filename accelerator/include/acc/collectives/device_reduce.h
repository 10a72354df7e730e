/* acc::DeviceReduce: sums, extremes and other reductions of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_REDUCE_H
#define ACC_COLLECTIVES_DEVICE_REDUCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_reduce)

#include <acc/detail/end.h>

#endif
