/* acc::DeviceSegmentedReduce: one result for each segment of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SEGMENTED_REDUCE_H
#define ACC_COLLECTIVES_DEVICE_SEGMENTED_REDUCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_segmented_reduce)

#include <acc/detail/end.h>

#endif
