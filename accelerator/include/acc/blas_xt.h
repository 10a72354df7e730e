/* <acc/blas_xt.h>: GEMM on matrices in host or device memory, shared among devices, in place of
 * <cublasXt.h>. It is in the same library as <acc/blas.h>, and has its conventions and statuses.
 * The functions are declared and documented in acc/blas/xt.h. */
#ifndef ACC_BLAS_XT_H
#define ACC_BLAS_XT_H

#include <acc/detail/begin.h>

#include <acc/blas.h>

#include ACC_BACKEND_PART_(blas_xt)

#ifdef ACC_BACKEND_DECLARES_
#include <acc/blas/xt.h>
#endif

#include <acc/detail/end.h>

#endif
