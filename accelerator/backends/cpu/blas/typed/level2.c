// A matrix and vectors. Where the real routine is symmetric, the complex one is Hermitian.
#include "scalar.h"

static bool is_gemv_shape(accblasOperation_t trans, int m, int n, int incx, int incy) {
  return is_operation(trans) && m >= 0 && n >= 0 && incx != 0 && incy != 0;
}

// Some CBLAS multiply y by a beta of zero, which would keep the NaN of uninitialised memory.
static void clear_if_unread(const Scalar *beta, int n, Scalar *y, int incy) {
  if (value_of(beta) != 0) return;
  for (int64_t i = 0; i < n; i++) ((Number *)y)[first_index(n, incy) + i * incy] = 0;
}

accblasStatus_t API(gemv)(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                          const Scalar *alpha, const Scalar *A, int lda, const Scalar *x, int incx,
                          const Scalar *beta, Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemv_shape(trans, m, n, incx, incy) && is_ld(lda, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && A && x && beta && y);
  clear_if_unread(beta, trans == ACCBLAS_OP_N ? m : n, y, incy);
  CBLAS(gemv)(CblasColMajor, to_transpose(trans), m, n, PASS(alpha), A, lda, x, incx, PASS(beta), y,
              incy);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(gemvBatched)(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                 const Scalar *alpha, const Scalar *const A[], int lda,
                                 const Scalar *const x[], int incx, const Scalar *beta,
                                 Scalar *const y[], int incy, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemv_shape(trans, m, n, incx, incy) && is_ld(lda, m) && batchCount >= 0);
  DONE_IF(m == 0 || n == 0 || batchCount == 0);
  REQUIRE(A && x && y);
  for (int i = 0; i < batchCount; i++)
    TRY(API(gemv)(handle, trans, m, n, alpha, A[i], lda, x[i], incx, beta, y[i], incy));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(gemvStridedBatched)(accblasHandle_t handle, accblasOperation_t trans, int m,
                                        int n, const Scalar *alpha, const Scalar *A, int lda,
                                        long long strideA, const Scalar *x, int incx,
                                        long long stridex, const Scalar *beta, Scalar *y, int incy,
                                        long long stridey, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(batchCount >= 0 && is_ld(lda, m) && is_gemv_shape(trans, m, n, incx, incy));
  for (int i = 0; i < batchCount && m > 0 && n > 0; i++)
    TRY(API(gemv)(handle, trans, m, n, alpha, A + i * strideA, lda, x + i * stridex, incx, beta,
                  y + i * stridey, incy));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(gbmv)(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                          int ku, const Scalar *alpha, const Scalar *A, int lda, const Scalar *x,
                          int incx, const Scalar *beta, Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemv_shape(trans, m, n, incx, incy) && kl >= 0 && ku >= 0 && lda > (int64_t)kl + ku);
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && A && x && beta && y);
  clear_if_unread(beta, trans == ACCBLAS_OP_N ? m : n, y, incy);
  CBLAS(gbmv)(CblasColMajor, to_transpose(trans), m, n, kl, ku, PASS(alpha), A, lda, x, incx,
              PASS(beta), y, incy);
  return ACCBLAS_STATUS_SUCCESS;
}

static bool is_square_shape(accblasFillMode_t uplo, int n, int lda, int incx, int incy) {
  return is_triangle(uplo) && n >= 0 && is_ld(lda, n) && incx != 0 && incy != 0;
}

accblasStatus_t BY_FIELD(API(symv), API(hemv))(accblasHandle_t handle, accblasFillMode_t uplo,
                                               int n, const Scalar *alpha, const Scalar *A, int lda,
                                               const Scalar *x, int incx, const Scalar *beta,
                                               Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_square_shape(uplo, n, lda, incx, incy));
  DONE_IF(n == 0);
  REQUIRE(alpha && A && x && beta && y);
  clear_if_unread(beta, n, y, incy);
  BY_FIELD(CBLAS(symv), CBLAS(hemv))(CblasColMajor, to_uplo(uplo), n, PASS(alpha), A, lda, x, incx,
                                     PASS(beta), y, incy);
  return ACCBLAS_STATUS_SUCCESS;
}

typedef __typeof__(BY_FIELD(CBLAS(ger), CBLAS(geru))) OuterProduct;

static accblasStatus_t add_outer_product(OuterProduct *routine, accblasHandle_t handle, int m,
                                         int n, const Scalar *alpha, const Scalar *x, int incx,
                                         const Scalar *y, int incy, Scalar *A, int lda) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemv_shape(ACCBLAS_OP_N, m, n, incx, incy) && is_ld(lda, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && x && y && A);
  routine(CblasColMajor, m, n, PASS(alpha), x, incx, y, incy, A, lda);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t BY_FIELD(API(ger), API(geru))(accblasHandle_t handle, int m, int n,
                                              const Scalar *alpha, const Scalar *x, int incx,
                                              const Scalar *y, int incy, Scalar *A, int lda) {
  return add_outer_product(BY_FIELD(CBLAS(ger), CBLAS(geru)), handle, m, n, alpha, x, incx, y, incy,
                           A, lda);
}

#if IS_COMPLEX
accblasStatus_t API(gerc)(accblasHandle_t handle, int m, int n, const Scalar *alpha,
                          const Scalar *x, int incx, const Scalar *y, int incy, Scalar *A,
                          int lda) {
  return add_outer_product(CBLAS(gerc), handle, m, n, alpha, x, incx, y, incy, A, lda);
}
#endif

accblasStatus_t BY_FIELD(API(syr), API(her))(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                                             const Real *alpha, const Scalar *x, int incx,
                                             Scalar *A, int lda) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_square_shape(uplo, n, lda, incx, 1));
  DONE_IF(n == 0);
  REQUIRE(alpha && x && A);
  BY_FIELD(CBLAS(syr), CBLAS(her))(CblasColMajor, to_uplo(uplo), n, *alpha, x, incx, A, lda);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t BY_FIELD(API(syr2), API(her2))(accblasHandle_t handle, accblasFillMode_t uplo,
                                               int n, const Scalar *alpha, const Scalar *x,
                                               int incx, const Scalar *y, int incy, Scalar *A,
                                               int lda) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_square_shape(uplo, n, lda, incx, incy));
  DONE_IF(n == 0);
  REQUIRE(alpha && x && y && A);
  BY_FIELD(CBLAS(syr2), CBLAS(her2))(CblasColMajor, to_uplo(uplo), n, PASS(alpha), x, incx, y, incy,
                                     A, lda);
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t apply_triangle(__typeof__(CBLAS(trmv)) *routine, accblasHandle_t handle,
                                      accblasFillMode_t uplo, accblasOperation_t trans,
                                      accblasDiagType_t diag, int n, const Scalar *A, int lda,
                                      Scalar *x, int incx) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_square_shape(uplo, n, lda, incx, 1) && is_operation(trans) && is_diagonal(diag));
  DONE_IF(n == 0);
  REQUIRE(A && x);
  routine(CblasColMajor, to_uplo(uplo), to_transpose(trans), to_diag(diag), n, A, lda, x, incx);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(trmv)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          accblasDiagType_t diag, int n, const Scalar *A, int lda, Scalar *x,
                          int incx) {
  return apply_triangle(CBLAS(trmv), handle, uplo, trans, diag, n, A, lda, x, incx);
}

accblasStatus_t API(trsv)(accblasHandle_t handle, accblasFillMode_t uplo, accblasOperation_t trans,
                          accblasDiagType_t diag, int n, const Scalar *A, int lda, Scalar *x,
                          int incx) {
  return apply_triangle(CBLAS(trsv), handle, uplo, trans, diag, n, A, lda, x, incx);
}
