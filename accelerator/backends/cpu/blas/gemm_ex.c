// GEMM whose types are arguments. What a typed routine can do goes to it, and the rest to matmul.c.
#include "arguments.h"
#include "matmul.h"

static accblasStatus_t check(accblasHandle_t handle, bool has_shape, accDataType Atype,
                             accDataType Btype, accDataType Ctype, accblasComputeType_t computeType,
                             accDataType *precision) {
  REQUIRE_HANDLE(handle);
  REQUIRE(has_shape);
  REQUIRE_SUPPORT(matmul_precision(computeType, precision) &&
                  matmul_has_types(*precision, Atype, Btype, Ctype));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGemmEx(accblasHandle_t handle, accblasOperation_t transa,
                              accblasOperation_t transb, int m, int n, int k, const void *alpha,
                              const void *A, accDataType Atype, int lda, const void *B,
                              accDataType Btype, int ldb, const void *beta, void *C,
                              accDataType Ctype, int ldc, accblasComputeType_t computeType,
                              accblasGemmAlgo_t algo) {
  (void)algo;
  Matmul matmul = {.m = m, .n = n, .k = k, .epilogue.kind = ACCBLASLT_EPILOGUE_DEFAULT};
  TRY(check(handle, is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc), Atype, Btype, Ctype,
            computeType, &matmul.compute));
#define TYPED(gemm) gemm(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)
  switch (Atype) {
  case ACC_R_32F: return TYPED(accblasSgemm);
  case ACC_R_64F: return TYPED(accblasDgemm);
  case ACC_C_32F: return TYPED(accblasCgemm);
  case ACC_C_64F: return TYPED(accblasZgemm);
  default: break;
  }
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && beta);
  matmul.alpha = element_load(matmul.compute, alpha);
  matmul.beta = element_load(matmul.compute, beta);
  matmul.a = (Matrix){Atype, (void *)A, lda, transa != ACCBLAS_OP_N};
  matmul.b = (Matrix){Btype, (void *)B, ldb, transb != ACCBLAS_OP_N};
  matmul.c = matmul.d = (Matrix){Ctype, C, ldc, false};
  return matmul_run(&matmul);
}

accblasStatus_t accblasGemmBatchedEx(accblasHandle_t handle, accblasOperation_t transa,
                                     accblasOperation_t transb, int m, int n, int k,
                                     const void *alpha, const void *const A[], accDataType Atype,
                                     int lda, const void *const B[], accDataType Btype, int ldb,
                                     const void *beta, void *const C[], accDataType Ctype, int ldc,
                                     int batchCount, accblasComputeType_t computeType,
                                     accblasGemmAlgo_t algo) {
  accDataType precision;
  TRY(check(handle, is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc) && batchCount >= 0, Atype,
            Btype, Ctype, computeType, &precision));
  for (int i = 0; i < batchCount; i++)
    TRY(accblasGemmEx(handle, transa, transb, m, n, k, alpha, A ? A[i] : NULL, Atype, lda,
                      B ? B[i] : NULL, Btype, ldb, beta, C ? C[i] : NULL, Ctype, ldc, computeType,
                      algo));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGemmStridedBatchedEx(
    accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb, int m, int n,
    int k, const void *alpha, const void *A, accDataType Atype, int lda, long long strideA,
    const void *B, accDataType Btype, int ldb, long long strideB, const void *beta, void *C,
    accDataType Ctype, int ldc, long long strideC, int batchCount, accblasComputeType_t computeType,
    accblasGemmAlgo_t algo) {
  accDataType precision;
  TRY(check(handle, batchCount >= 0 && is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc), Atype,
            Btype, Ctype, computeType, &precision));
  for (int i = 0; i < batchCount; i++)
    TRY(accblasGemmEx(handle, transa, transb, m, n, k, alpha, element_at(Atype, A, i * strideA),
                      Atype, lda, element_at(Btype, B, i * strideB), Btype, ldb, beta,
                      element_at(Ctype, C, i * strideC), Ctype, ldc, computeType, algo));
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasSgemmEx(accblasHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, int m, int n, int k, const float *alpha,
                               const void *A, accDataType Atype, int lda, const void *B,
                               accDataType Btype, int ldb, const float *beta, void *C,
                               accDataType Ctype, int ldc) {
  REQUIRE_SUPPORT(!element_is_complex(Ctype));
  return accblasGemmEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta,
                       C, Ctype, ldc, ACCBLAS_COMPUTE_32F, ACCBLAS_GEMM_DEFAULT);
}

// The header declares the rest for C++ only, with pointers to __half.
#pragma GCC visibility push(default)
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

accblasStatus_t accblasHgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k, const void *alpha,
                             const void *A, int lda, const void *B, int ldb, const void *beta,
                             void *C, int ldc) {
  return accblasGemmEx(handle, transa, transb, m, n, k, alpha, A, ACC_R_16F, lda, B, ACC_R_16F, ldb,
                       beta, C, ACC_R_16F, ldc, ACCBLAS_COMPUTE_16F, ACCBLAS_GEMM_DEFAULT);
}

accblasStatus_t accblasHgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const void *alpha, const void *const A[], int lda,
                                    const void *const B[], int ldb, const void *beta,
                                    void *const C[], int ldc, int batchCount) {
  return accblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, A, ACC_R_16F, lda, B,
                              ACC_R_16F, ldb, beta, C, ACC_R_16F, ldc, batchCount,
                              ACCBLAS_COMPUTE_16F, ACCBLAS_GEMM_DEFAULT);
}

accblasStatus_t accblasHgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const void *alpha, const void *A, int lda,
                                           long long strideA, const void *B, int ldb,
                                           long long strideB, const void *beta, void *C, int ldc,
                                           long long strideC, int batchCount) {
  return accblasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, ACC_R_16F, lda,
                                     strideA, B, ACC_R_16F, ldb, strideB, beta, C, ACC_R_16F, ldc,
                                     strideC, batchCount, ACCBLAS_COMPUTE_16F,
                                     ACCBLAS_GEMM_DEFAULT);
}

#pragma GCC visibility pop
