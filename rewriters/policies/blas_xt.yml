version: 1
library: cublas
header: acc/blas_xt.h
provides: [acc/blas.h, acc/runtime.h, acc/library_types.h, acc/complex.h, acc/half.h, acc/bfloat16.h]
prefixes: [cublasXt, CUBLASXT_]
advice: >-
  <acc/blas_xt.h> has only GEMM. Copy the operands to a device and use <acc/blas.h>, or keep the call
  under #ifdef ACC_BACKEND_CUDA.

headers:
  cublasXt.h: acc/blas_xt.h

functions:
  cublasXtCreate: accblasXtCreate
  cublasXtDestroy: accblasXtDestroy
  cublasXtDeviceSelect: accblasXtDeviceSelect
  cublasXtSetBlockDim: accblasXtSetBlockDim
  cublasXtGetBlockDim: accblasXtGetBlockDim
  cublasXtSgemm: accblasXtSgemm
  cublasXtDgemm: accblasXtDgemm
  cublasXtCgemm: accblasXtCgemm
  cublasXtZgemm: accblasXtZgemm

types:
  cublasXtHandle_t: accblasXtHandle_t
  cublasXtContext: accblasXtContext
