/* <acc/blas_lt.h>: the matrix product with a fused bias and activation, in place of <cublasLt.h>.
 * It is in the same library as <acc/blas.h>, and has its statuses. The functions are declared and
 * documented in acc/blas/lt.h, and the attributes and epilogues in acc/cpu/blas_lt.h. */
#ifndef ACC_BLAS_LT_H
#define ACC_BLAS_LT_H

#include <acc/blas.h>

#include <stdio.h> /* Programs count on <cublasLt.h> for it. */

#ifdef ACC_BACKEND_CPU
#include <acc/cpu/blas_lt.h>

#include <acc/blas/lt.h>
#else
#include <acc/cuda/blas_lt.h>
#endif

#include <acc/target.h>

#endif
