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

#include <acc/collectives/allocator.h>
#include <acc/collectives/arg_index_input_iterator.h>
#include <acc/collectives/block_adjacent_difference.h>
#include <acc/collectives/block_discontinuity.h>
#include <acc/collectives/block_exchange.h>
#include <acc/collectives/block_histogram.h>
#include <acc/collectives/block_load.h>
#include <acc/collectives/block_merge_sort.h>
#include <acc/collectives/block_radix_sort.h>
#include <acc/collectives/block_reduce.h>
#include <acc/collectives/block_run_length_decode.h>
#include <acc/collectives/block_scan.h>
#include <acc/collectives/block_shuffle.h>
#include <acc/collectives/block_store.h>
#include <acc/collectives/cache_modified_input_iterator.h>
#include <acc/collectives/cache_modified_output_iterator.h>
#include <acc/collectives/device_adjacent_difference.h>
#include <acc/collectives/device_histogram.h>
#include <acc/collectives/device_merge.h>
#include <acc/collectives/device_merge_sort.h>
#include <acc/collectives/device_partition.h>
#include <acc/collectives/device_radix_sort.h>
#include <acc/collectives/device_reduce.h>
#include <acc/collectives/device_run_length_encode.h>
#include <acc/collectives/device_scan.h>
#include <acc/collectives/device_segmented_radix_sort.h>
#include <acc/collectives/device_segmented_reduce.h>
#include <acc/collectives/device_segmented_sort.h>
#include <acc/collectives/device_select.h>
#include <acc/collectives/thread_load.h>
#include <acc/collectives/thread_store.h>
#include <acc/collectives/warp_exchange.h>
#include <acc/collectives/warp_load.h>
#include <acc/collectives/warp_merge_sort.h>
#include <acc/collectives/warp_reduce.h>
#include <acc/collectives/warp_scan.h>
#include <acc/collectives/warp_store.h>

#include <acc/detail/end.h>

#endif
