# cuBLASMp: no mapping, so each use is a manual finding.
version: 1
library: cublasmp
advice: >-
  cuBLASMp has no neutral form. ScaLAPACK has the same distributed routines on the host. Otherwise
  keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cublasMp, CUBLASMP_]
headers:
  cublasmp.h: {manual: ""}
