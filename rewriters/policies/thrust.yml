# Thrust has a host back end of its own, so only its CUDA-specific parts are findings.
version: 1
library: thrust
header: acc/thrust.h
provides: [acc/runtime.h]
advice: >-
  This belongs to Thrust's CUDA back end: use the form that names no back end (thrust::device_vector,
  thrust::device, thrust::system_error), or keep this code under #ifdef ACC_BACKEND_CUDA.

headers:
  "thrust/*": {portable: true}
  thrust/system/cuda/execution_policy.h: acc/thrust.h
  thrust/system/cuda/experimental/pinned_allocator.h: &pinned
    manual: >-
      Thrust no longer has pinned_allocator: use the default allocator, or one of your own that calls
      accMallocHost and accFreeHost.
  "thrust/system/cuda/*": {manual: ""}
  "thrust/async/*": {manual: ""}

constants:
  thrust::cuda::par: accThrustPar
  thrust::cuda::par_nosync: accThrustParNosync
  thrust::system::cuda::par: accThrustPar
  thrust::cuda_cub::par: accThrustPar
types:
  thrust::cuda::experimental::pinned_allocator: *pinned
  thrust::system::cuda::experimental::pinned_allocator: *pinned
functions:
  thrust::cuda_category: {manual: ""}
  thrust::system::cuda_category: {manual: ""}

namespaces:
  thrust: {portable: true}
  thrust::cuda: {manual: ""}
  thrust::cuda_cub: {manual: ""}
  thrust::system::cuda: {manual: ""}
