/* <acc/blas_xt.h>: GEMM on matrices in host or device memory, shared among devices, in place of
 * <cublasXt.h>. It is in the same library as <acc/blas.h>, and has its conventions and statuses.
 * The functions are declared and documented in acc/blas/xt.h. */
#ifndef ACC_BLAS_XT_H
#define ACC_BLAS_XT_H

#include <acc/blas.h>

#ifdef ACC_BACKEND_CPU
typedef struct accblasXtContext *accblasXtHandle_t;
#include <acc/blas/xt.h>
#else
#include <acc/cuda/blas_xt.h>
#endif

#include <acc/target.h>

#endif
