# The toolkit's private headers, so that they are known where it is not installed.
version: 1
library: runtime
advice: >-
  This header is private to the toolkit. Include the public one that brings it in, and run --fix
  again. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
headers:
  cuda_stdint.h: {manual: ""}
  cudart_platform.h: {manual: ""}
  curand_discrete.h: {manual: ""}
  curand_discrete2.h: {manual: ""}
  curand_globals.h: {manual: ""}
  curand_normal_static.h: {manual: ""}
  curand_poisson.h: {manual: ""}
  curand_precalc.h: {manual: ""}
  device_atomic_functions.hpp: {manual: ""}
  fatbinary_section.h: {manual: ""}
  "generated_cuda*": {manual: ""}
  generated_nvtx_meta.h: {manual: ""}
  nv_decode.h: {manual: ""}
  sm_20_atomic_functions.hpp: {manual: ""}
  sm_20_intrinsics.hpp: {manual: ""}
  sm_30_intrinsics.hpp: {manual: ""}
  sm_32_atomic_functions.hpp: {manual: ""}
  sm_32_intrinsics.hpp: {manual: ""}
  sm_60_atomic_functions.hpp: {manual: ""}
  sm_61_intrinsics.hpp: {manual: ""}
  vector_functions.hpp: {manual: ""}
