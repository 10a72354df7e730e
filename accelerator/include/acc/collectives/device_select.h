/* acc::DeviceSelect: keeps some items of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SELECT_H
#define ACC_COLLECTIVES_DEVICE_SELECT_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_select)

#include <acc/detail/end.h>

#endif
