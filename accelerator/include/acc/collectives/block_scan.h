/* acc::BlockScan: prefix sums and other scans across a block. */
#ifndef ACC_COLLECTIVES_BLOCK_SCAN_H
#define ACC_COLLECTIVES_BLOCK_SCAN_H

#include <acc/detail/begin.h>

#include <acc/collectives/types.h>

#include ACC_BACKEND_PART_(collectives_block_scan)

#include <acc/detail/end.h>

#endif
