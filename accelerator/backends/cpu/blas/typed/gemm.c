// The general matrix product, alone and in batches.
#include "../xt_context.h"
#include "nan.h"

static void scale_matrix(int m, int n, Number beta, Scalar *C, int ldc) {
  for (int j = 0; j < n; j++) {
    Number *column = column_of(C, ldc, j);
    for (int i = 0; i < m; i++) column[i] = beta == 0 ? 0 : beta * column[i];
  }
}

typedef struct {
  accblasOperation_t transa, transb;
  int m, n, k;
  Factor alpha, beta;
  Batch A, B, C;
  int lda, ldb, ldc, count;
} Gemm;

static accError_t run_gemm(const void *record) {
  const Gemm *call = record;
  const Scalar *alpha = scalar_in(&call->alpha), *beta = scalar_in(&call->beta);
  for (int i = 0; i < call->count; i++) {
    Scalar *C = batch_at(&call->C, i);
    EXPECT(C);
    // With k or alpha 0, A and B must not be read: they may hold NaNs, or be NULL. OpenBLAS's code
    // for small matrices would read them.
    if (call->k == 0 || value_of(alpha) == 0) {
      scale_matrix(call->m, call->n, value_of(beta), C, call->ldc);
      continue;
    }
    const Scalar *A = batch_at(&call->A, i), *B = batch_at(&call->B, i);
    EXPECT(A && B);
    if (is_nan(value_of(alpha)) || is_nan(value_of(beta))) {
      set_matrix_nan(call->m, call->n, C, call->ldc);
      continue;
    }
    CBLAS(gemm)(CblasColMajor, to_transpose(call->transa), to_transpose(call->transb), call->m,
                call->n, call->k, PASS(alpha), A, call->lda, B, call->ldb, PASS(beta), C,
                call->ldc);
  }
  return accSuccess;
}

static accblasStatus_t multiply(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int m, int n, int k, const Scalar *alpha,
                                Batch A, int lda, Batch B, int ldb, const Scalar *beta, Batch C,
                                int ldc, int count) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc) && count >= 0);
  DONE_IF(m == 0 || n == 0 || count == 0);
  REQUIRE(alpha && beta && C.data);
  REQUIRE((A.data && B.data) || k == 0 || !has_host_scalars(handle) || value_of(alpha) == 0);
  Gemm call = {transa, transb, m,   n,   k,    FACTOR(handle, alpha), FACTOR(handle, beta), A, B,
               C,      lda,    ldb, ldc, count};
  return SUBMIT(handle, run_gemm, call);
}

accblasStatus_t API(gemm)(accblasHandle_t handle, accblasOperation_t transa,
                          accblasOperation_t transb, int m, int n, int k, const Scalar *alpha,
                          const Scalar *A, int lda, const Scalar *B, int ldb, const Scalar *beta,
                          Scalar *C, int ldc) {
  return multiply(handle, transa, transb, m, n, k, alpha, batch_of_one(A), lda, batch_of_one(B),
                  ldb, beta, batch_of_one(C), ldc, 1);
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
  return multiply(handle, transa, transb, m, n, k, alpha, batch_of_pointers(A), lda,
                  batch_of_pointers(B), ldb, beta, batch_of_pointers(C), ldc, batchCount);
}

accblasStatus_t API(gemmStridedBatched)(accblasHandle_t handle, accblasOperation_t transa,
                                        accblasOperation_t transb, int m, int n, int k,
                                        const Scalar *alpha, const Scalar *A, int lda,
                                        long long strideA, const Scalar *B, int ldb,
                                        long long strideB, const Scalar *beta, Scalar *C, int ldc,
                                        long long strideC, int batchCount) {
  return multiply(handle, transa, transb, m, n, k, alpha, strided(A, strideA), lda,
                  strided(B, strideB), ldb, beta, strided(C, strideC), ldc, batchCount);
}
