// <acc/matrix.h>: a warp's matrix products, for kernel sources, in place of <mma.h>. They are in
// acc::matrix::wmma. On CUDA, acc::matrix is nvcuda itself.
//
//   fragment<matrix_a or matrix_b, m, n, k, Element, row_major or col_major>
//   fragment<accumulator, m, n, k, Sum>
//
//   Element                      Sum            m x n x k
//   half                         half, float    16 x 16 x 16, 32 x 8 x 16, 8 x 32 x 16
//   accBfloat16                  float          the same
//   signed char, unsigned char   int            the same
//   precision::tf32              float          16 x 16 x 8
//   double                       double         8 x 8 x 4
//
// All 32 lanes call load_matrix_sync, mma_sync and store_matrix_sync together. Each lane holds
// `num_elements` of a fragment in `x`; which ones is not specified. Nor is the order in which
// products are added, or how their sums are rounded.
#ifndef ACC_MATRIX_H
#define ACC_MATRIX_H

#include <acc/detail/begin.h>

#include <acc/half.h>
#include <acc/runtime.h>

#include ACC_BACKEND_PART_(matrix)

#include <acc/detail/end.h>

#endif
