/* acc::DeviceScan: prefix sums and other scans of an array, called from the host. */
#ifndef ACC_COLLECTIVES_DEVICE_SCAN_H
#define ACC_COLLECTIVES_DEVICE_SCAN_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_device_scan)

#include <acc/detail/end.h>

#endif
