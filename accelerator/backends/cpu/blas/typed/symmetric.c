// Level 3 routines with a symmetric or Hermitian matrix.
#include "scalar.h"

static accblasStatus_t multiply(__typeof__(CBLAS(symm)) *routine, accblasHandle_t handle,
                                accblasSideMode_t side, accblasFillMode_t uplo, int m, int n,
                                const Scalar *alpha, const Scalar *A, int lda, const Scalar *B,
                                int ldb, const Scalar *beta, Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_side(side) && is_triangle(uplo) && m >= 0 && n >= 0);
  REQUIRE(is_ld(lda, side == ACCBLAS_SIDE_LEFT ? m : n) && is_ld(ldb, m) && is_ld(ldc, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && A && B && beta && C);
  routine(CblasColMajor, to_side(side), to_uplo(uplo), m, n, PASS(alpha), A, lda, B, ldb,
          PASS(beta), C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(symm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          int m, int n, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  return multiply(CBLAS(symm), handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

// With complex elements, each kind of update lacks one of the two transposes: `excluded`.
static accblasStatus_t check_update(accblasHandle_t handle, accblasFillMode_t uplo,
                                    accblasOperation_t trans, accblasOperation_t excluded, int n,
                                    int k, const void *A, int lda, const void *B, int ldb,
                                    bool has_others, int ldc) {
  REQUIRE_HANDLE(handle);
  int rows = trans == ACCBLAS_OP_N ? n : k;
  REQUIRE(is_triangle(uplo) && is_operation(trans) && !(IS_COMPLEX && trans == excluded));
  REQUIRE(n >= 0 && k >= 0 && is_ld(lda, rows) && is_ld(ldb, rows) && is_ld(ldc, n));
  REQUIRE(n == 0 || (has_others && (k == 0 || (A && B))));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(syrk)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *beta, Scalar *C, int ldc) {
  TRY(check_update(handle, uplo, trans, ACCBLAS_OP_C, n, k, A, lda, A, lda, alpha && beta && C,
                   ldc));
  DONE_IF(n == 0);
  CBLAS(syrk)(CblasColMajor, to_uplo(uplo), to_transpose(trans), n, k, PASS(alpha), A, lda,
              PASS(beta), C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(syr2k)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                           int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                           const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  TRY(check_update(handle, uplo, trans, ACCBLAS_OP_C, n, k, A, lda, B, ldb, alpha && beta && C,
                   ldc));
  DONE_IF(n == 0);
  CBLAS(syr2k)(CblasColMajor, to_uplo(uplo), to_transpose(trans), n, k, PASS(alpha), A, lda, B, ldb,
               PASS(beta), C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

#if IS_COMPLEX

accblasStatus_t API(hemm)(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                          int m, int n, const Scalar *alpha, const Scalar *A, int lda,
                          const Scalar *B, int ldb, const Scalar *beta, Scalar *C, int ldc) {
  return multiply(CBLAS(hemm), handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

accblasStatus_t API(herk)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          int n, int k, const Real *alpha, const Scalar *A, int lda,
                          const Real *beta, Scalar *C, int ldc) {
  TRY(check_update(handle, uplo, trans, ACCBLAS_OP_T, n, k, A, lda, A, lda, alpha && beta && C,
                   ldc));
  DONE_IF(n == 0);
  CBLAS(herk)(CblasColMajor, to_uplo(uplo), to_transpose(trans), n, k, *alpha, A, lda, *beta, C,
              ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(her2k)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                           int n, int k, const Scalar *alpha, const Scalar *A, int lda,
                           const Scalar *B, int ldb, const Real *beta, Scalar *C, int ldc) {
  TRY(check_update(handle, uplo, trans, ACCBLAS_OP_T, n, k, A, lda, B, ldb, alpha && beta && C,
                   ldc));
  DONE_IF(n == 0);
  CBLAS(her2k)(CblasColMajor, to_uplo(uplo), to_transpose(trans), n, k, alpha, A, lda, B, ldb,
               *beta, C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

#endif
