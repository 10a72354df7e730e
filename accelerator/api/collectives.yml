# Algorithms for a warp, a block or the device, in place of CUB.
version: 1
library: cub

parts:
  collectives:
    header: acc/collectives.h
    headers:
      acc/collectives.h:
        replaces: [cub/cub.cuh]
        cuda: [cub/cub.cuh]
        cpu: [acc/neutral/collectives.h]
        hip: [acc/hip/collectives.h]
      acc/collectives/types.h:
        replaces: [cub/util_type.cuh]
        cuda: [cub/util_type.cuh, acc/cuda/collectives.h]
        cpu: [acc/neutral/cxx_version.h, acc/neutral/collectives/types.h, acc/detail/operators.h]
        hip: [acc/neutral/cxx_version.h, acc/neutral/collectives/types.h, acc/detail/operators.h]
      acc/collectives/block_adjacent_difference.h:
        replaces: [cub/block/block_adjacent_difference.cuh]
        cuda: [cub/block/block_adjacent_difference.cuh]
        cpu: [acc/neutral/collectives/block_adjacent_difference.h]
        hip: [acc/neutral/collectives/block_adjacent_difference.h]
        kernels_only: true
      acc/collectives/block_load.h:
        replaces: [cub/block/block_load.cuh]
        cuda: [cub/block/block_load.cuh]
        cpu: [acc/neutral/collectives/block_transfer.h]
        hip: [acc/neutral/collectives/block_transfer.h]
        kernels_only: true
      acc/collectives/block_store.h:
        replaces: [cub/block/block_store.cuh]
        cuda: [cub/block/block_store.cuh]
        cpu: [acc/neutral/collectives/block_transfer.h]
        hip: [acc/neutral/collectives/block_transfer.h]
        kernels_only: true
      acc/collectives/block_reduce.h:
        replaces: [cub/block/block_reduce.cuh]
        cuda: [cub/block/block_reduce.cuh]
        cpu: [acc/neutral/collectives/block_reduce.h]
        hip: [acc/neutral/collectives/block_reduce.h]
        kernels_only: true
      acc/collectives/block_scan.h:
        replaces: [cub/block/block_scan.cuh]
        cuda: [cub/block/block_scan.cuh]
        cpu: [acc/neutral/collectives/block_scan.h]
        hip: [acc/neutral/collectives/block_scan.h]
        kernels_only: true
      acc/collectives/warp_reduce.h:
        replaces: [cub/warp/warp_reduce.cuh]
        cuda: [cub/warp/warp_reduce.cuh]
        cpu: [acc/neutral/collectives/warp.h]
        hip: [acc/neutral/collectives/warp.h]
        kernels_only: true
      acc/collectives/warp_scan.h:
        replaces: [cub/warp/warp_scan.cuh]
        cuda: [cub/warp/warp_scan.cuh]
        cpu: [acc/neutral/collectives/warp.h]
        hip: [acc/neutral/collectives/warp.h]
        kernels_only: true
      acc/collectives/device_reduce.h:
        replaces: [cub/device/device_reduce.cuh]
        cuda: [cub/device/device_reduce.cuh]
        cpu: [acc/cpu/collectives/device_reduce.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_scan.h:
        replaces: [cub/device/device_scan.cuh]
        cuda: [cub/device/device_scan.cuh]
        cpu: [acc/cpu/collectives/device_scan.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_select.h:
        replaces: [cub/device/device_select.cuh]
        cuda: [cub/device/device_select.cuh]
        cpu: [acc/cpu/collectives/device_select.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_radix_sort.h:
        replaces: [cub/device/device_radix_sort.cuh]
        cuda: [cub/device/device_radix_sort.cuh]
        cpu: [acc/cpu/collectives/device_radix_sort.h]
        hip: [acc/hip/device_collectives.h]
    policy:
      provides: [acc/collectives/types.h, acc/runtime.h, acc/runtime_api.h]
      prefixes: [CUB_]
      advice: >-
        <acc/collectives.h> lacks this part of CUB: use Thrust, which is portable, or keep this code
        under #ifdef ACC_BACKEND_CUDA.
      headers:
        "cub/*": {manual: ""}
      namespaces:
        cub:
          to: acc
          # Adding all of CUB to a file that included only a part would change its PTX.
          header: acc/collectives/types.h
          members: [
            BlockAdjacentDifference, BlockLoad, BlockStore, BlockReduce, BlockScan, WarpReduce,
            WarpScan, DeviceReduce, DeviceScan, DeviceSelect, DeviceRadixSort, KeyValuePair,
            DoubleBuffer, NullType, Sum, Min, Max, Equality, ArgMin, ArgMax, BlockLoadAlgorithm,
            BlockStoreAlgorithm, BlockReduceAlgorithm, BlockScanAlgorithm, BLOCK_LOAD_DIRECT,
            BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE,
            BLOCK_LOAD_WARP_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, BLOCK_STORE_DIRECT,
            BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE,
            BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED,
            BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS,
            BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS,
            ]
          lacks: [
            BlockDiscontinuity, BlockExchange, BlockHistogram, BlockMergeSort, BlockRadixRank,
            BlockRadixSort, BlockRunLengthDecode, BlockShuffle, WarpExchange, WarpLoad,
            WarpMergeSort, WarpStore, DeviceAdjacentDifference, DeviceCopy, DeviceFor,
            DeviceHistogram, DeviceMemcpy, DeviceMerge, DeviceMergeSort, DevicePartition,
            DeviceRunLengthEncode, DeviceSegmentedRadixSort, DeviceSegmentedReduce,
            DeviceSegmentedSort, DeviceSpmv, DeviceTopK, DeviceTransform, ArgIndexInputIterator,
            CacheModifiedInputIterator, CacheModifiedOutputIterator, ConstantInputIterator,
            CountingInputIterator, DiscardOutputIterator, TexObjInputIterator,
            TransformInputIterator, CachingDeviceAllocator, GridBarrier, GridEvenShare, GridQueue,
            ThreadLoad, ThreadStore, ThreadReduce, ShuffleDown, ShuffleIndex, ShuffleUp,
          ]
