/* acc::DevicePartition: splits an array in two or three, called from the host. In a split in
 * two, the selected items come first, and the others follow in reverse order. */
#ifndef ACC_COLLECTIVES_DEVICE_PARTITION_H
#define ACC_COLLECTIVES_DEVICE_PARTITION_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_partition)

#include <acc/detail/end.h>

#endif
