// The general matrix product, alone and in batches.
#include "../xt_context.h"
#include "scalar.h"

static void scale_matrix(int m, int n, Number beta, Scalar *C, int ldc) {
  for (int j = 0; j < n; j++) {
    Number *column = column_of(C, ldc, j);
    for (int i = 0; i < m; i++) column[i] = beta == 0 ? 0 : beta * column[i];
  }
}

accblasStatus_t API(gemm)(accblasHandle_t handle, accblasOperation_t transa,
                          accblasOperation_t transb, int m, int n, int k, const Scalar *alpha,
                          const Scalar *A, int lda, const Scalar *B, int ldb, const Scalar *beta,
                          Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && beta && C);
  // OpenBLAS's code for small matrices would read A and B even so.
  if (k == 0 || value_of(alpha) == 0) {
    scale_matrix(m, n, value_of(beta), C, ldc);
    return ACCBLAS_STATUS_SUCCESS;
  }
  REQUIRE(A && B);
  CBLAS(gemm)(CblasColMajor, to_transpose(transa), to_transpose(transb), m, n, k, PASS(alpha), A,
              lda, B, ldb, PASS(beta), C, ldc);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(gemm_64)(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int64_t m, int64_t n, int64_t k,
                             const Scalar *alpha, const Scalar *A, int64_t lda, const Scalar *B,
                             int64_t ldb, const Scalar *beta, Scalar *C, int64_t ldc) {
  REQUIRE_SUPPORT(fits_int(m) && fits_int(n) && fits_int(k) && fits_int(lda) && fits_int(ldb) &&
                  fits_int(ldc));
  return API(gemm)(handle, transa, transb, (int)m, (int)n, (int)k, alpha, A, (int)lda, B, (int)ldb,
                   beta, C, (int)ldc);
}

accblasStatus_t PICK(accblasXtSgemm, accblasXtDgemm, accblasXtCgemm,
                     accblasXtZgemm)(accblasXtHandle_t handle, accblasOperation_t transa,
                                     accblasOperation_t transb, size_t m, size_t n, size_t k,
                                     const Scalar *alpha, const Scalar *A, size_t lda,
                                     const Scalar *B, size_t ldb, const Scalar *beta, Scalar *C,
                                     size_t ldc) {
  REQUIRE_HANDLE(handle && handle->has_devices);
  return API(gemm_64)(&handle->blas, transa, transb, (int64_t)m, (int64_t)n, (int64_t)k, alpha, A,
                      (int64_t)lda, B, (int64_t)ldb, beta, C, (int64_t)ldc);
}

accblasStatus_t API(gemmBatched)(accblasHandle_t handle, accblasOperation_t transa,
                                 accblasOperation_t transb, int m, int n, int k,
                                 const Scalar *alpha, const Scalar *const A[], int lda,
                                 const Scalar *const B[], int ldb, const Scalar *beta,
                                 Scalar *const C[], int ldc, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc) && batchCount >= 0);
  DONE_IF(m == 0 || n == 0 || batchCount == 0);
  REQUIRE(C);
  for (int i = 0; i < batchCount; i++)
    TRY(API(gemm)(handle, transa, transb, m, n, k, alpha, A ? A[i] : NULL, lda, B ? B[i] : NULL,
                  ldb, beta, C[i], ldc));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(gemmStridedBatched)(accblasHandle_t handle, accblasOperation_t transa,
                                        accblasOperation_t transb, int m, int n, int k,
                                        const Scalar *alpha, const Scalar *A, int lda,
                                        long long strideA, const Scalar *B, int ldb,
                                        long long strideB, const Scalar *beta, Scalar *C, int ldc,
                                        long long strideC, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(batchCount >= 0 && is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc));
  for (int i = 0; i < batchCount && m > 0 && n > 0; i++)
    TRY(API(gemm)(handle, transa, transb, m, n, k, alpha, A ? A + i * strideA : NULL, lda,
                  B ? B + i * strideB : NULL, ldb, beta, C + i * strideC, ldc));
  return ACCBLAS_STATUS_SUCCESS;
}
