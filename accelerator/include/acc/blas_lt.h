/* <acc/blas_lt.h>: the matrix product with a fused bias and activation, in place of <cublasLt.h>.
 * It is in the same library as <acc/blas.h>, and has its statuses. The functions are declared and
 * documented in acc/blas/lt.h, and the attributes and epilogues in acc/neutral/values/blas_lt.h. */
#ifndef ACC_BLAS_LT_H
#define ACC_BLAS_LT_H

#include <acc/detail/begin.h>

#include <acc/blas.h>

#include <stdio.h> /* Programs count on <cublasLt.h> for it. */

#include ACC_BACKEND_PART_(blas_lt)

#ifdef ACC_BACKEND_DECLARES_
#include <acc/blas/lt.h>
#endif

#include <acc/detail/end.h>

#endif
