// Level 3 routines with a triangular matrix.
#include "scalar.h"

static bool is_triangular_shape(accblasSideMode_t side, accblasFillMode_t uplo,
                                accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                                int lda, int ldb) {
  return is_side(side) && is_triangle(uplo) && is_operation(trans) && is_diagonal(diag) && m >= 0 &&
         n >= 0 && is_ld(lda, side == ACCBLAS_SIDE_LEFT ? m : n) && is_ld(ldb, m);
}

// BLAS multiplies in place, and this interface into C.
accblasStatus_t API(trmm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, const Scalar *B, int ldb,
                          Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_triangular_shape(side, uplo, trans, diag, m, n, lda, ldb) && is_ld(ldc, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && A && B && C && (B != C || ldb == ldc));
  if (B != C) TRY(accblasSetMatrix(m, n, sizeof *C, B, ldb, C, ldc));
  CBLAS(trmm)(CblasColMajor, to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
              PASS(alpha), A, lda, C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(trsmBatched)(accblasHandle_t handle, accblasSideMode_t side,
                                 accblasFillMode_t uplo, accblasOperation_t trans,
                                 accblasDiagType_t diag, int m, int n, const Scalar *alpha,
                                 const Scalar *const A[], int lda, Scalar *const B[], int ldb,
                                 int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_triangular_shape(side, uplo, trans, diag, m, n, lda, ldb) && batchCount >= 0);
  for (int i = 0; i < batchCount && m > 0 && n > 0; i++) {
    REQUIRE(alpha && A && A[i] && B && B[i]);
    CBLAS(trsm)(CblasColMajor, to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m,
                n, PASS(alpha), A[i], lda, B[i], ldb);
  }
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(trsm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, Scalar *B, int ldb) {
  return API(trsmBatched)(handle, side, uplo, trans, diag, m, n, alpha, &A, lda, &B, ldb, 1);
}
