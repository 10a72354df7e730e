// GEMM whose types are arguments. What a typed routine can do goes to it, and the rest to matmul.c.
#include "matmul.h"
#include "work.h"

typedef struct {
  Matmul matmul; // Without its factors and data.
  Factor alpha, beta;
  Batch a, b, c;
  int count;
} MixedGemm;

static accError_t run_mixed_gemm(const void *record) {
  const MixedGemm *call = record;
  Matmul matmul = call->matmul;
  matmul.alpha = element_load(matmul.compute, factor_at(&call->alpha));
  matmul.beta = element_load(matmul.compute, factor_at(&call->beta));
  accError_t error = accSuccess;
  for (int i = 0; i < call->count && error == accSuccess; i++) {
    matmul.a.data = batch_at(&call->a, i);
    matmul.b.data = batch_at(&call->b, i);
    matmul.c.data = matmul.d.data = batch_at(&call->c, i);
    error = matmul_run(&matmul);
  }
  return error;
}

// Checks the arguments that say what the product is, and describes it.
static accblasStatus_t describe(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int m, int n, int k, accDataType Atype,
                                int lda, accDataType Btype, int ldb, accDataType Ctype, int ldc,
                                int count, accblasComputeType_t computeType, MixedGemm *call) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_gemm_shape(transa, transb, m, n, k, lda, ldb, ldc) && count >= 0);
  accDataType precision;
  REQUIRE_SUPPORT(matmul_precision(computeType, &precision) &&
                  matmul_has_types(precision, Atype, Btype, Ctype));
  const Matrix c = {Ctype, NULL, ldc, false};
  call->matmul = (Matmul){.m = m,
                          .n = n,
                          .k = k,
                          .compute = precision,
                          .a = {Atype, NULL, lda, transa != ACCBLAS_OP_N},
                          .b = {Btype, NULL, ldb, transb != ACCBLAS_OP_N},
                          .c = c,
                          .d = c,
                          .epilogue.kind = ACCBLASLT_EPILOGUE_DEFAULT};
  call->count = count;
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t submit_mixed_gemm(accblasHandle_t handle, MixedGemm *call, const void *alpha,
                                         const void *beta) {
  DONE_IF(call->matmul.m == 0 || call->matmul.n == 0 || call->count == 0);
  REQUIRE(alpha && beta && call->c.data);
  size_t bytes = (size_t)element_size(call->matmul.compute);
  call->alpha = factor_make(has_host_scalars(handle), alpha, bytes);
  call->beta = factor_make(has_host_scalars(handle), beta, bytes);
  return SUBMIT(handle, run_mixed_gemm, *call);
}

// Returns from the caller with what the typed routine gives, if there is one for `type`.
#define RETURN_IF_TYPED(type, routine, ...)                                                        \
  switch (type) {                                                                                  \
  case ACC_R_32F: return accblasS##routine(__VA_ARGS__);                                           \
  case ACC_R_64F: return accblasD##routine(__VA_ARGS__);                                           \
  case ACC_C_32F: return accblasC##routine(__VA_ARGS__);                                           \
  case ACC_C_64F: return accblasZ##routine(__VA_ARGS__);                                           \
  default: break;                                                                                  \
  }

accblasStatus_t accblasGemmEx(accblasHandle_t handle, accblasOperation_t transa,
                              accblasOperation_t transb, int m, int n, int k, const void *alpha,
                              const void *A, accDataType Atype, int lda, const void *B,
                              accDataType Btype, int ldb, const void *beta, void *C,
                              accDataType Ctype, int ldc, accblasComputeType_t computeType,
                              accblasGemmAlgo_t algo) {
  return accblasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, 0, B,
                                     Btype, ldb, 0, beta, C, Ctype, ldc, 0, 1, computeType, algo);
}

accblasStatus_t accblasGemmBatchedEx(accblasHandle_t handle, accblasOperation_t transa,
                                     accblasOperation_t transb, int m, int n, int k,
                                     const void *alpha, const void *const A[], accDataType Atype,
                                     int lda, const void *const B[], accDataType Btype, int ldb,
                                     const void *beta, void *const C[], accDataType Ctype, int ldc,
                                     int batchCount, accblasComputeType_t computeType,
                                     accblasGemmAlgo_t algo) {
  (void)algo;
  MixedGemm call = {
      .a = batch_of_pointers(A), .b = batch_of_pointers(B), .c = batch_of_pointers(C)};
  TRY(describe(handle, transa, transb, m, n, k, Atype, lda, Btype, ldb, Ctype, ldc, batchCount,
               computeType, &call));
  RETURN_IF_TYPED(Atype, gemmBatched, handle, transa, transb, m, n, k, alpha, (const void *)A, lda,
                  (const void *)B, ldb, beta, (const void *)C, ldc, batchCount)
  return submit_mixed_gemm(handle, &call, alpha, beta);
}

accblasStatus_t accblasGemmStridedBatchedEx(
    accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb, int m, int n,
    int k, const void *alpha, const void *A, accDataType Atype, int lda, long long strideA,
    const void *B, accDataType Btype, int ldb, long long strideB, const void *beta, void *C,
    accDataType Ctype, int ldc, long long strideC, int batchCount, accblasComputeType_t computeType,
    accblasGemmAlgo_t algo) {
  (void)algo;
  MixedGemm call = {.a = batch_strided(A, strideA, element_size(Atype)),
                    .b = batch_strided(B, strideB, element_size(Btype)),
                    .c = batch_strided(C, strideC, element_size(Ctype))};
  TRY(describe(handle, transa, transb, m, n, k, Atype, lda, Btype, ldb, Ctype, ldc, batchCount,
               computeType, &call));
  RETURN_IF_TYPED(Atype, gemmStridedBatched, handle, transa, transb, m, n, k, alpha, A, lda,
                  strideA, B, ldb, strideB, beta, C, ldc, strideC, batchCount)
  return submit_mixed_gemm(handle, &call, alpha, beta);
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
