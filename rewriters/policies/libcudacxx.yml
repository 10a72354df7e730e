# libcu++: no mapping, so each use is a manual finding.
version: 1
library: libcudacxx
advice: >-
  libcu++ has no neutral form. Use std:: for cuda::std::, atomicAdd and its kin for cuda::atomic,
  and plain copies with __syncthreads for barriers and pipelines. Otherwise keep this code under
  #ifdef ACC_BACKEND_CUDA.
prefixes: [__pipeline_, __mbarrier_, NV_IF_TARGET, NV_IF_ELSE_TARGET, NV_DISPATCH_TARGET,
  NV_PROVIDES_SM_, NV_IS_DEVICE, NV_IS_HOST]
headers:
  "cuda/*": {manual: ""}
  nv/target: {manual: ""}
  "cuda_pipeline*": {manual: ""}
  "cuda_awbarrier*": {manual: ""}
namespaces:
  cuda: {manual: ""}
