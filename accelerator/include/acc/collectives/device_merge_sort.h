/* acc::DeviceMergeSort: sorts keys, or keys and values, by a comparison, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_MERGE_SORT_H
#define ACC_COLLECTIVES_DEVICE_MERGE_SORT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_merge_sort)

#include <acc/detail/end.h>

#endif
