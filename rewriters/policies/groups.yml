# Cooperative groups up to the size of a block.
version: 1
library: cooperative_groups
header: acc/groups.h
advice: >-
  In acc::groups, no threads of different blocks work together. Split the kernel at each grid-wide
  barrier, or keep this code under #ifdef ACC_BACKEND_CUDA.

headers:
  cooperative_groups.h: acc/groups.h
  cooperative_groups/memcpy_async.h: acc/groups/memcpy_async.h
  cooperative_groups/reduce.h: acc/groups/reduce.h
  cooperative_groups/scan.h: acc/groups/scan.h
guards:
  _COOPERATIVE_GROUPS_H_: ACC_HAS_GROUPS
namespaces:
  cooperative_groups:
    to: acc::groups
    members: [
      thread_group, thread_block, thread_block_tile, coalesced_group, block_tile_memory,
      grid_group, this_grid,
      this_thread_block, this_thread, coalesced_threads, tiled_partition, binary_partition,
      labeled_partition, sync, thread_rank, group_size, invoke_one,
      invoke_one_broadcast, reduce, inclusive_scan, exclusive_scan, plus, less, greater, bit_and,
      bit_or, bit_xor, memcpy_async, wait, wait_prior,
    ]
