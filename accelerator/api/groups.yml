# Cooperative groups.
version: 1
library: cooperative_groups

parts:
  groups:
    header: acc/groups.h
    headers:
      acc/groups.h:
        replaces: [cooperative_groups.h]
        cuda: [cooperative_groups.h, acc/cuda/groups.h]
        cpu: [acc/neutral/groups/partitions.h]
        hip: [acc/neutral/groups/partitions.h]
        kernels_only: true
      acc/groups/memcpy_async.h:
        replaces: [cooperative_groups/memcpy_async.h]
        cuda: [cooperative_groups/memcpy_async.h]
        cpu: [acc/neutral/groups/copies.h]
        hip: [acc/neutral/groups/copies.h]
        kernels_only: true
      acc/groups/reduce.h:
        replaces: [cooperative_groups/reduce.h]
        cuda: [cooperative_groups/reduce.h]
        cpu: [acc/neutral/groups/folds.h]
        hip: [acc/neutral/groups/folds.h]
        kernels_only: true
      acc/groups/scan.h:
        replaces: [cooperative_groups/scan.h]
        cuda: [cooperative_groups/scan.h]
        cpu: [acc/neutral/groups/folds.h]
        hip: [acc/neutral/groups/folds.h]
        kernels_only: true
    guards:
      ACC_HAS_GROUPS: {cuda: _COOPERATIVE_GROUPS_H_}
    policy:
      provides: [acc/runtime.h, acc/runtime_api.h]
      advice: >-
        acc::groups lacks this. Use a tile, the block, or the grid of a cooperative launch.
        Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
      namespaces:
        cooperative_groups:
          to: acc::groups
          members: [
            thread_group, thread_block, thread_block_tile, coalesced_group, block_tile_memory,
            grid_group, this_grid, this_thread_block, this_thread, coalesced_threads,
            tiled_partition, binary_partition, labeled_partition, sync, thread_rank, group_size,
            invoke_one, invoke_one_broadcast, reduce, inclusive_scan, exclusive_scan, plus, less,
            greater, bit_and, bit_or, bit_xor, memcpy_async, wait, wait_prior,
          ]
          lacks: [
            cluster_group, this_cluster, multi_grid_group, this_multi_grid, reduce_store_async,
            reduce_update_async, inclusive_scan_update, exclusive_scan_update,
          ]
