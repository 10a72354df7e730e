/* acc::BlockScan: prefix sums and other scans across a block. */
#ifndef ACC_COLLECTIVES_BLOCK_SCAN_H
#define ACC_COLLECTIVES_BLOCK_SCAN_H

#include <acc/collectives/types.h>

#ifdef ACC_BACKEND_CUDA
#include <cub/block/block_scan.cuh>
#elif defined(ACC_KERNEL_SOURCE)
#include <acc/cpu/collectives/block_scan.h>
#endif

#endif
