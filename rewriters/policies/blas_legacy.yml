# cuBLAS's legacy interface. Its routines have the names of the current ones but other arguments,
# so no renaming can migrate it.
version: 1
library: cublas

headers:
  cublas.h:
    blocks: true
    manual: >-
      This is cuBLAS's legacy interface, whose routines take no handle. Move the file to
      <cublas_v2.h> first (see docs/blas.md), and run again.

functions:
  cublasInit: {manual: "Create a handle with accblasCreate, and pass it to every routine."}
  cublasShutdown: {manual: "Destroy the handle with accblasDestroy."}
  cublasGetError: {manual: "Check the status that each routine of <acc/blas.h> returns."}
  cublasAlloc: {manual: "Use accMalloc(&pointer, count * size)."}
  cublasFree: {manual: "Use accFree."}
  cublasSetKernelStream: {manual: "Use accblasSetStream on the handle."}
