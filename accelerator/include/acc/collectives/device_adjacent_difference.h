/* acc::DeviceAdjacentDifference: each item of an array less its left or right neighbour, called
 * from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_ADJACENT_DIFFERENCE_H
#define ACC_COLLECTIVES_DEVICE_ADJACENT_DIFFERENCE_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_adjacent_difference)

#include <acc/detail/end.h>

#endif
