/* acc::DeviceScan: prefix sums and other scans of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SCAN_H
#define ACC_COLLECTIVES_DEVICE_SCAN_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/collectives/device_scan.h>
#else
#include <cub/device/device_scan.cuh>
#endif

#endif
