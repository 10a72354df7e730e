# Thrust has a host back end of its own, so only its CUDA-specific parts are findings.
version: 1
library: thrust

parts:
  thrust:
    header: acc/thrust.h
    headers:
      acc/thrust.h:
        replaces: [thrust/system/cuda/execution_policy.h, thrust/system/cuda/detail/util.h]
        cuda: [thrust/system/cuda/execution_policy.h, thrust/system/cuda/detail/util.h]
        cpu: [acc/cpu/thrust.h]
        hip: [acc/hip/thrust.h]
    objects:
      - accThrustPar:
          cuda: "thrust::cuda::par"
          also: ["thrust::system::cuda::par", "thrust::cuda_cub::par"]
      - accThrustParNosync: {cuda: "thrust::cuda::par_nosync"}
      - accThrustStream: {cuda: "thrust::cuda_cub::stream"}
    # Thrust's macros for its users. Those of its implementation change with its version.
    portable: [
      THRUST_VERSION, THRUST_MAJOR_VERSION, THRUST_MINOR_VERSION, THRUST_SUBMINOR_VERSION,
      THRUST_PATCH_NUMBER, THRUST_CPP_DIALECT, THRUST_NAMESPACE_BEGIN, THRUST_NAMESPACE_END,
      THRUST_NS_PREFIX, THRUST_NS_POSTFIX, THRUST_NS_QUALIFIER, THRUST_DEVICE_SYSTEM,
      THRUST_DEVICE_SYSTEM_CPP, THRUST_DEVICE_SYSTEM_CUDA, THRUST_DEVICE_SYSTEM_OMP,
      THRUST_DEVICE_SYSTEM_TBB, THRUST_HOST_SYSTEM, THRUST_HOST_SYSTEM_CPP, THRUST_HOST_SYSTEM_OMP,
      THRUST_HOST_SYSTEM_TBB, THRUST_PROCLAIM_CONTIGUOUS_ITERATOR,
      THRUST_PROCLAIM_TRIVIALLY_RELOCATABLE, THRUST_MR_DEFAULT_ALIGNMENT, THRUST_STATIC_ASSERT,
      THRUST_STATIC_ASSERT_MSG, THRUST_FWD, THRUST_RETURNS, THRUST_DECLTYPE_RETURNS,
      THRUST_UNUSED_VAR, THRUST_PREVENT_MACRO_SUBSTITUTION, THRUST_CURRENT_FUNCTION, THRUST_TRUE,
      THRUST_FALSE, THRUST_UNKNOWN,
    ]
    policy:
      formerly_unmapped: ["thrust::cuda_cub::stream", "THRUST_*"]
      provides: [acc/runtime.h, acc/runtime_api.h]
      advice: >-
        This belongs to Thrust's CUDA back end: use the form that names no back end
        (thrust::device_vector, thrust::device, thrust::system_error), or keep this code under
        #ifdef ACC_BACKEND_CUDA.
      headers:
        "thrust/*": {portable: true}
        thrust/system/cuda/experimental/pinned_allocator.h:
          manual: >-
            Thrust no longer has pinned_allocator: use the default allocator, or one of your own
            that calls accMallocHost and accFreeHost.
        "thrust/system/cuda/*": {manual: ""}
        "thrust/async/*": {manual: ""}
      functions:
        thrust::cuda_category: {manual: ""}
        thrust::system::cuda_category: {manual: ""}
      types:
        thrust::cuda::experimental::pinned_allocator:
          manual: >-
            Thrust no longer has pinned_allocator: use the default allocator, or one of your own
            that calls accMallocHost and accFreeHost.
        thrust::system::cuda::experimental::pinned_allocator:
          manual: >-
            Thrust no longer has pinned_allocator: use the default allocator, or one of your own
            that calls accMallocHost and accFreeHost.
      namespaces:
        thrust: {portable: true}
        thrust::cuda: {manual: ""}
        thrust::cuda_cub: {manual: ""}
        thrust::system::cuda: {manual: ""}
