/* <acc/blas.h>: linear algebra on device memory, for C and C++, in place of <cublas_v2.h>. Link to
 * acc::blas_cpu, acc::blas_cuda or acc::blas_hip. The functions are documented in acc/blas/.
 *
 * S, D, C and Z in a name stand for float, double, accComplex and accDoubleComplex. Matrices are
 * stored by columns that start `ld` elements apart, and indices count from 1. In a matrix product,
 * an operand whose alpha or beta is 0 is not read. A Batched routine takes device arrays of
 * pointers, and a StridedBatched one the distances, in elements, from one operand to the next. The
 * _64 routines take 64-bit integers, which on the CPU must still fit an int.
 *
 * No function prints or aborts. Each returns one of:
 *   ACCBLAS_STATUS_NOT_INITIALIZED  the handle is NULL
 *   ACCBLAS_STATUS_INVALID_VALUE    a negative size, a small ld, a bad enumerator, a NULL operand
 *   ACCBLAS_STATUS_NOT_SUPPORTED    this backend lacks the combination of types or options
 *   ACCBLAS_STATUS_ALLOC_FAILED     there is no memory for scratch space */
#ifndef ACC_BLAS_H
#define ACC_BLAS_H

#include <acc/detail/begin.h>

#include <acc/bfloat16.h>
#include <acc/complex.h>
#include <acc/half.h>
#include <acc/library_types.h>
#include <acc/runtime.h>

#include <stddef.h>
#include <stdint.h>

#include ACC_BACKEND_PART_(blas)

#ifdef ACC_BACKEND_DECLARES_
#include <acc/blas/handle.h>
#include <acc/blas/level1.h>
#include <acc/blas/level2.h>
#include <acc/blas/level3.h>
#include <acc/blas/mixed.h>
#include <acc/blas/solvers.h>
#endif

#include <acc/detail/end.h>

#endif
