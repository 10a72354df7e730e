version: 1
library: cub
header: acc/collectives.h
provides: [acc/collectives/types.h, acc/runtime.h]
prefixes: [CUB_]
advice: >-
  <acc/collectives.h> lacks this part of CUB: use Thrust, which is portable, or keep this code under
  #ifdef ACC_BACKEND_CUDA.

headers:
  cub/cub.cuh: acc/collectives.h
  cub/util_type.cuh: acc/collectives/types.h
  cub/block/block_adjacent_difference.cuh: acc/collectives/block_adjacent_difference.h
  cub/block/block_load.cuh: acc/collectives/block_load.h
  cub/block/block_store.cuh: acc/collectives/block_store.h
  cub/block/block_reduce.cuh: acc/collectives/block_reduce.h
  cub/block/block_scan.cuh: acc/collectives/block_scan.h
  cub/warp/warp_reduce.cuh: acc/collectives/warp_reduce.h
  cub/warp/warp_scan.cuh: acc/collectives/warp_scan.h
  cub/device/device_reduce.cuh: acc/collectives/device_reduce.h
  cub/device/device_scan.cuh: acc/collectives/device_scan.h
  cub/device/device_select.cuh: acc/collectives/device_select.h
  cub/device/device_radix_sort.cuh: acc/collectives/device_radix_sort.h
  "cub/*": {manual: ""}

namespaces:
  cub:
    to: acc
    # Adding all of CUB to a file that included only a part would change its PTX.
    header: acc/collectives/types.h
    members: [
      BlockAdjacentDifference, BlockLoad, BlockStore, BlockReduce, BlockScan, WarpReduce, WarpScan,
      DeviceReduce, DeviceScan, DeviceSelect, DeviceRadixSort, KeyValuePair, DoubleBuffer, NullType,
      Sum, Min, Max, Equality, ArgMin, ArgMax, BlockLoadAlgorithm, BlockStoreAlgorithm,
      BlockReduceAlgorithm, BlockScanAlgorithm, BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED,
      BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE,
      BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED,
      BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE,
      BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED, BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
      BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS, BLOCK_SCAN_RAKING,
      BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS,
      ]
