/* acc::WarpScan: prefix sums and other scans across a warp. */
#ifndef ACC_COLLECTIVES_WARP_SCAN_H
#define ACC_COLLECTIVES_WARP_SCAN_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_warp_scan)

#include <acc/detail/end.h>

#endif
