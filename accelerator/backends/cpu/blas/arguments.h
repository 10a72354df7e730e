// Checks of arguments. A CBLAS prints, and some exit, on a bad one, so nothing reaches it
// unchecked.
#pragma once

#include "operands/require.h"

#include <acc/blas.h>

#include <cblas.h>

#define REQUIRE_HANDLE(handle) REQUIRE_OR(ACCBLAS_STATUS_NOT_INITIALIZED, handle)
#define REQUIRE(condition) REQUIRE_OR(ACCBLAS_STATUS_INVALID_VALUE, condition)
#define REQUIRE_SUPPORT(condition) REQUIRE_OR(ACCBLAS_STATUS_NOT_SUPPORTED, condition)
#define DONE_IF(condition) REQUIRE_OR(ACCBLAS_STATUS_SUCCESS, !(condition))

static inline bool is_operation(accblasOperation_t op) { return (unsigned)op <= ACCBLAS_OP_C; }
static inline bool is_triangle(accblasFillMode_t uplo) {
  return (unsigned)uplo <= ACCBLAS_FILL_MODE_UPPER;
}
static inline bool is_side(accblasSideMode_t side) { return (unsigned)side <= ACCBLAS_SIDE_RIGHT; }
static inline bool is_diagonal(accblasDiagType_t diag) {
  return (unsigned)diag <= ACCBLAS_DIAG_UNIT;
}

// The index of a vector's first element, which for a negative step is the last in memory.
static inline int64_t first_index(int64_t n, int64_t step) { return step < 0 ? (1 - n) * step : 0; }

static inline enum CBLAS_TRANSPOSE to_transpose(accblasOperation_t op) {
  if (op == ACCBLAS_OP_N) return CblasNoTrans;
  return op == ACCBLAS_OP_T ? CblasTrans : CblasConjTrans;
}
static inline enum CBLAS_UPLO to_uplo(accblasFillMode_t uplo) {
  return uplo == ACCBLAS_FILL_MODE_LOWER ? CblasLower : CblasUpper;
}
static inline enum CBLAS_SIDE to_side(accblasSideMode_t side) {
  return side == ACCBLAS_SIDE_LEFT ? CblasLeft : CblasRight;
}
static inline enum CBLAS_DIAG to_diag(accblasDiagType_t diag) {
  return diag == ACCBLAS_DIAG_UNIT ? CblasUnit : CblasNonUnit;
}

static inline bool is_gemm_shape(accblasOperation_t transa, accblasOperation_t transb, int m, int n,
                                 int k, int lda, int ldb, int ldc) {
  return is_operation(transa) && is_operation(transb) && m >= 0 && n >= 0 && k >= 0 &&
         is_ld(lda, transa == ACCBLAS_OP_N ? m : k) && is_ld(ldb, transb == ACCBLAS_OP_N ? k : n) &&
         is_ld(ldc, m);
}
