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
      acc/collectives/block_discontinuity.h:
        replaces: [cub/block/block_discontinuity.cuh]
        cuda: [cub/block/block_discontinuity.cuh]
        cpu: [acc/neutral/collectives/block_discontinuity.h]
        hip: [acc/neutral/collectives/block_discontinuity.h]
        kernels_only: true
      acc/collectives/block_exchange.h:
        replaces: [cub/block/block_exchange.cuh]
        cuda: [cub/block/block_exchange.cuh]
        cpu: [acc/neutral/collectives/block_exchange.h]
        hip: [acc/neutral/collectives/block_exchange.h]
        kernels_only: true
      acc/collectives/block_histogram.h:
        replaces: [cub/block/block_histogram.cuh]
        cuda: [cub/block/block_histogram.cuh]
        cpu: [acc/neutral/collectives/block_histogram.h]
        hip: [acc/neutral/collectives/block_histogram.h]
        kernels_only: true
      acc/collectives/block_merge_sort.h:
        replaces: [cub/block/block_merge_sort.cuh]
        cuda: [cub/block/block_merge_sort.cuh]
        cpu: [acc/neutral/collectives/merge_sort.h]
        hip: [acc/neutral/collectives/merge_sort.h]
        kernels_only: true
      acc/collectives/block_radix_sort.h:
        replaces: [cub/block/block_radix_sort.cuh]
        cuda: [cub/block/block_radix_sort.cuh]
        cpu: [acc/neutral/collectives/block_radix_sort.h]
        hip: [acc/neutral/collectives/block_radix_sort.h]
        kernels_only: true
      acc/collectives/block_run_length_decode.h:
        replaces: [cub/block/block_run_length_decode.cuh]
        cuda: [cub/block/block_run_length_decode.cuh]
        cpu: [acc/neutral/collectives/block_run_length_decode.h]
        hip: [acc/neutral/collectives/block_run_length_decode.h]
        kernels_only: true
      acc/collectives/block_shuffle.h:
        replaces: [cub/block/block_shuffle.cuh]
        cuda: [cub/block/block_shuffle.cuh]
        cpu: [acc/neutral/collectives/block_shuffle.h]
        hip: [acc/neutral/collectives/block_shuffle.h]
        kernels_only: true
      acc/collectives/warp_exchange.h:
        replaces: [cub/warp/warp_exchange.cuh]
        cuda: [cub/warp/warp_exchange.cuh]
        cpu: [acc/neutral/collectives/warp_exchange.h]
        hip: [acc/neutral/collectives/warp_exchange.h]
        kernels_only: true
      acc/collectives/warp_load.h:
        replaces: [cub/warp/warp_load.cuh]
        cuda: [cub/warp/warp_load.cuh]
        cpu: [acc/neutral/collectives/warp_transfer.h]
        hip: [acc/neutral/collectives/warp_transfer.h]
        kernels_only: true
      acc/collectives/warp_store.h:
        replaces: [cub/warp/warp_store.cuh]
        cuda: [cub/warp/warp_store.cuh]
        cpu: [acc/neutral/collectives/warp_transfer.h]
        hip: [acc/neutral/collectives/warp_transfer.h]
        kernels_only: true
      acc/collectives/warp_merge_sort.h:
        replaces: [cub/warp/warp_merge_sort.cuh]
        cuda: [cub/warp/warp_merge_sort.cuh]
        cpu: [acc/neutral/collectives/merge_sort.h]
        hip: [acc/neutral/collectives/merge_sort.h]
        kernels_only: true
      acc/collectives/device_adjacent_difference.h:
        replaces: [cub/device/device_adjacent_difference.cuh]
        cuda: [cub/device/device_adjacent_difference.cuh]
        cpu: [acc/cpu/collectives/device_adjacent_difference.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_histogram.h:
        replaces: [cub/device/device_histogram.cuh]
        cuda: [cub/device/device_histogram.cuh]
        cpu: [acc/cpu/collectives/device_histogram.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_merge.h:
        replaces: [cub/device/device_merge.cuh]
        cuda: [cub/device/device_merge.cuh]
        cpu: [acc/cpu/collectives/device_merge.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_merge_sort.h:
        replaces: [cub/device/device_merge_sort.cuh]
        cuda: [cub/device/device_merge_sort.cuh]
        cpu: [acc/cpu/collectives/device_merge_sort.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_partition.h:
        replaces: [cub/device/device_partition.cuh]
        cuda: [cub/device/device_partition.cuh]
        cpu: [acc/cpu/collectives/device_partition.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_run_length_encode.h:
        replaces: [cub/device/device_run_length_encode.cuh]
        cuda: [cub/device/device_run_length_encode.cuh]
        cpu: [acc/cpu/collectives/device_run_length_encode.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_segmented_radix_sort.h:
        replaces: [cub/device/device_segmented_radix_sort.cuh]
        cuda: [cub/device/device_segmented_radix_sort.cuh]
        cpu: [acc/cpu/collectives/device_segmented_sort.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_segmented_reduce.h:
        replaces: [cub/device/device_segmented_reduce.cuh]
        cuda: [cub/device/device_segmented_reduce.cuh]
        cpu: [acc/cpu/collectives/device_segmented_reduce.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/device_segmented_sort.h:
        replaces: [cub/device/device_segmented_sort.cuh]
        cuda: [cub/device/device_segmented_sort.cuh]
        cpu: [acc/cpu/collectives/device_segmented_sort.h]
        hip: [acc/hip/device_collectives.h]
      acc/collectives/arg_index_input_iterator.h:
        replaces: [cub/iterator/arg_index_input_iterator.cuh]
        cuda: [cub/iterator/arg_index_input_iterator.cuh]
        cpu: [acc/neutral/collectives/iterators.h]
        hip: [acc/neutral/collectives/iterators.h]
      acc/collectives/cache_modified_input_iterator.h:
        replaces: [cub/iterator/cache_modified_input_iterator.cuh]
        cuda: [cub/iterator/cache_modified_input_iterator.cuh]
        cpu: [acc/neutral/collectives/iterators.h]
        hip: [acc/neutral/collectives/iterators.h]
      acc/collectives/cache_modified_output_iterator.h:
        replaces: [cub/iterator/cache_modified_output_iterator.cuh]
        cuda: [cub/iterator/cache_modified_output_iterator.cuh]
        cpu: [acc/neutral/collectives/iterators.h]
        hip: [acc/neutral/collectives/iterators.h]
      acc/collectives/thread_load.h:
        replaces: [cub/thread/thread_load.cuh]
        cuda: [cub/thread/thread_load.cuh]
        cpu: [acc/neutral/collectives/thread_access.h]
        hip: [acc/neutral/collectives/thread_access.h]
      acc/collectives/thread_store.h:
        replaces: [cub/thread/thread_store.cuh]
        cuda: [cub/thread/thread_store.cuh]
        cpu: [acc/neutral/collectives/thread_access.h]
        hip: [acc/neutral/collectives/thread_access.h]
      acc/collectives/allocator.h:
        replaces: [cub/util_allocator.cuh]
        cuda: [cub/util_allocator.cuh]
        cpu: [acc/detail/caching_allocator.h]
        hip: [acc/detail/caching_allocator.h]
    policy:
      formerly_unmapped: [
        BlockDiscontinuity, BlockExchange, "BlockHistogram*", BlockMergeSort, BlockRadixSort,
        BlockRunLengthDecode, BlockShuffle, "WarpExchange*", "WarpLoad*", WarpMergeSort,
        "WarpStore*", DeviceAdjacentDifference, DeviceHistogram, "DeviceMerge*", DevicePartition,
        DeviceRunLengthEncode, "DeviceSegmented*", ArgIndexInputIterator, "Cache*",
        CachingDeviceAllocator, Traits, NumericTraits, Log2, PowerOfTwo, Uninitialized, ThreadLoad,
        ThreadStore, "LoadDirect*", "StoreDirect*", "BLOCK_HISTO_*", "WARP_EXCHANGE_*",
        "WARP_LOAD_*", "WARP_STORE_*", "LOAD_*", "STORE_*",
      ]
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
            BlockDiscontinuity, BlockExchange, BlockHistogram, BlockMergeSort, BlockRadixSort,
            BlockRunLengthDecode, BlockShuffle, WarpExchange, WarpLoad, WarpMergeSort, WarpStore,
            DeviceAdjacentDifference, DeviceHistogram, DeviceMerge, DeviceMergeSort,
            DevicePartition, DeviceRunLengthEncode, DeviceSegmentedRadixSort, DeviceSegmentedReduce,
            DeviceSegmentedSort, ArgIndexInputIterator, CacheModifiedInputIterator,
            CacheModifiedOutputIterator, CachingDeviceAllocator, Traits, NumericTraits, Log2,
            PowerOfTwo, Uninitialized, ThreadLoad, ThreadStore, LoadDirectBlocked,
            LoadDirectBlockedVectorized, LoadDirectStriped, LoadDirectWarpStriped,
            StoreDirectBlocked, StoreDirectBlockedVectorized, StoreDirectStriped,
            StoreDirectWarpStriped, BlockHistogramAlgorithm, BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC,
            WarpExchangeAlgorithm, WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE, WarpLoadAlgorithm,
            WarpStoreAlgorithm, WARP_LOAD_DIRECT, WARP_LOAD_STRIPED, WARP_LOAD_VECTORIZE,
            WARP_LOAD_TRANSPOSE, WARP_STORE_DIRECT, WARP_STORE_STRIPED, WARP_STORE_VECTORIZE,
            WARP_STORE_TRANSPOSE, CacheLoadModifier, LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS,
            LOAD_CV, LOAD_LDG, LOAD_VOLATILE, CacheStoreModifier, STORE_DEFAULT, STORE_WB, STORE_CG,
            STORE_CS, STORE_WT, STORE_VOLATILE,
          ]
          lacks: [
            BlockRadixRank, DeviceCopy, DeviceFor, DeviceMemcpy, DeviceSpmv, DeviceTopK,
            DeviceTransform, ConstantInputIterator, CountingInputIterator, DiscardOutputIterator,
            TexObjInputIterator, TransformInputIterator, GridBarrier, GridEvenShare, GridQueue,
            ThreadReduce, ShuffleDown, ShuffleIndex, ShuffleUp,
          ]
