/* acc::DeviceMerge: joins two sorted arrays into one, called from the host. The order of equal
 * keys is not promised. */
#ifndef ACC_COLLECTIVES_DEVICE_MERGE_H
#define ACC_COLLECTIVES_DEVICE_MERGE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_merge)

#include <acc/detail/end.h>

#endif
