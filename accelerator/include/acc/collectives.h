/* <acc/collectives.h>: parallel algorithms for a warp, a block or the device, in place of CUB.
 *
 * They are in namespace acc, with CUB's names, arguments and results. On CUDA they are CUB's own.
 * Each part can also be included alone, and then brings in no more of CUB than its original does.
 *
 * A Device function is called twice. With null temporary storage it only sets the size it needs. */
#ifndef ACC_COLLECTIVES_H
#define ACC_COLLECTIVES_H

#include <acc/detail/begin.h>

#include <acc/runtime.h>

#include ACC_BACKEND_PART_(collectives)

#include <acc/collectives/block_adjacent_difference.h>
#include <acc/collectives/block_load.h>
#include <acc/collectives/block_reduce.h>
#include <acc/collectives/block_scan.h>
#include <acc/collectives/block_store.h>
#include <acc/collectives/device_radix_sort.h>
#include <acc/collectives/device_reduce.h>
#include <acc/collectives/device_scan.h>
#include <acc/collectives/device_select.h>
#include <acc/collectives/warp_reduce.h>
#include <acc/collectives/warp_scan.h>

#include <acc/detail/end.h>

#endif
