# Warp matrix operations: no mapping, so each use is a manual finding.
version: 1
library: wmma
advice: >-
  Warp matrix operations need NVIDIA tensor cores. Use accblasGemmEx, or keep this code under
  #ifdef ACC_GPU_ARCH with a plain loop in the #else.
headers:
  mma.h: {manual: ""}
namespaces:
  nvcuda: {manual: ""}
