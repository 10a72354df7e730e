/* acc::DeviceSegmentedSort: sorts each segment of an array of numbers, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SEGMENTED_SORT_H
#define ACC_COLLECTIVES_DEVICE_SEGMENTED_SORT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_segmented_sort)

#include <acc/detail/end.h>

#endif
