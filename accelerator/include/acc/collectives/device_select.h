/* acc::DeviceSelect: keeps some items of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SELECT_H
#define ACC_COLLECTIVES_DEVICE_SELECT_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/collectives/device_select.h>
#else
#include <cub/device/device_select.cuh>
#endif

#endif
