/* acc::WarpScan: prefix sums and other scans across a warp. */
#ifndef ACC_COLLECTIVES_WARP_SCAN_H
#define ACC_COLLECTIVES_WARP_SCAN_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/warp/warp_scan.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/warp.h>
#endif

#endif
