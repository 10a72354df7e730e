# Thrust has a host back end of its own, so only its CUDA-specific parts are findings.
version: 1
library: thrust

parts:
  thrust:
    header: acc/thrust.h
    headers:
      acc/thrust.h:
        replaces: [thrust/system/cuda/execution_policy.h]
        cuda: [thrust/system/cuda/execution_policy.h]
        cpu: [acc/cpu/thrust.h]
    objects:
      - accThrustPar:
          cuda: "thrust::cuda::par"
          also: ["thrust::system::cuda::par", "thrust::cuda_cub::par"]
      - accThrustParNosync: {cuda: "thrust::cuda::par_nosync"}
    policy:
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
