/* On CUDA, each name of <acc/blas_xt.h> is cuBLASXt's own. */
#ifndef ACC_CUDA_BLAS_XT_H
#define ACC_CUDA_BLAS_XT_H

#include <cublasXt.h>

#define accblasXtHandle_t cublasXtHandle_t
#define accblasXtContext cublasXtContext

#define accblasXtCreate cublasXtCreate
#define accblasXtDestroy cublasXtDestroy
#define accblasXtDeviceSelect cublasXtDeviceSelect
#define accblasXtSetBlockDim cublasXtSetBlockDim
#define accblasXtGetBlockDim cublasXtGetBlockDim
#define accblasXtSgemm cublasXtSgemm
#define accblasXtDgemm cublasXtDgemm
#define accblasXtCgemm cublasXtCgemm
#define accblasXtZgemm cublasXtZgemm

#endif
