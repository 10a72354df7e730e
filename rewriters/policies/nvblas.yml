# NVBLAS: no mapping, so each use is a manual finding.
version: 1
library: nvblas
advice: >-
  NVBLAS has no neutral form. Declare these routines from the host's BLAS, or call
  <acc/blas_xt.h>, which takes host memory. Otherwise keep this code under #ifdef
  ACC_BACKEND_CUDA.
prefixes: [NVBLAS_]
headers:
  nvblas.h: {manual: ""}
