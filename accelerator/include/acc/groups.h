// Cooperative groups, in acc::groups, for kernel sources. On CUDA that
// namespace is cooperative_groups itself. A collective must be called by every thread of its group.
//
//   thread_block         this_thread_block()
//   thread_block_tile<N> tiled_partition<N>(block or larger tile), this_thread(); N is a power of 2
//   coalesced_group      coalesced_threads(), binary_partition(g, p), labeled_partition(g, label)
//   thread_group         any of these, or tiled_partition(g, size) for a size up to 32
//
// All have sync(), thread_rank() and num_threads() (or size()). Tiles and coalesced groups add
// meta_group_rank(), meta_group_size(), shfl(), any() and all(); up to 32 threads, also shfl_up(),
// shfl_down(), shfl_xor() (tiles only), ballot(), match_any() and match_all().
//
// this_grid() gives a grid_group, with thread_rank(), num_threads(), block_rank() and num_blocks().
// Its sync() needs a cooperative launch, as is_valid() tells; in any other it stops the kernel.
//
// See also <acc/groups/reduce.h>, <acc/groups/scan.h> and <acc/groups/memcpy_async.h>.
#ifndef ACC_GROUPS_H
#define ACC_GROUPS_H

#include <acc/detail/begin.h>

// A project's own layer for another vendor defines this macro: see <acc/cuda_names.h>.
#ifndef ACC_OWN_RUNTIME
#include <acc/runtime.h>
#endif

#include ACC_BACKEND_PART_(groups)

#include <acc/detail/end.h>

#endif
