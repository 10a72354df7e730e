/* Code from before CUDA 11 gives GEMM's compute type as a data type, which C++ does not convert.
 * The library knows both sets of values. */
#if defined(__cplusplus) && !defined(ACC_NEUTRAL_BLAS_OVERLOADS_H)
#define ACC_NEUTRAL_BLAS_OVERLOADS_H

static inline accblasStatus_t
accblasGemmEx(accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb, int m,
              int n, int k, const void *alpha, const void *matrixA, accDataType Atype, int lda,
              const void *matrixB, accDataType Btype, int ldb, const void *beta, void *matrixC,
              accDataType Ctype, int ldc, accDataType computeType, accblasGemmAlgo_t algo) {
  return accblasGemmEx(handle, transa, transb, m, n, k, alpha, matrixA, Atype, lda, matrixB, Btype,
                       ldb, beta, matrixC, Ctype, ldc,
                       static_cast<accblasComputeType_t>(computeType), algo);
}

static inline accblasStatus_t
accblasGemmBatchedEx(accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb,
                     int m, int n, int k, const void *alpha, const void *const matrixA[],
                     accDataType Atype, int lda, const void *const matrixB[], accDataType Btype,
                     int ldb, const void *beta, void *const matrixC[], accDataType Ctype, int ldc,
                     int batchCount, accDataType computeType, accblasGemmAlgo_t algo) {
  return accblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, matrixA, Atype, lda, matrixB,
                              Btype, ldb, beta, matrixC, Ctype, ldc, batchCount,
                              static_cast<accblasComputeType_t>(computeType), algo);
}

static inline accblasStatus_t accblasGemmStridedBatchedEx(
    accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb, int m, int n,
    int k, const void *alpha, const void *matrixA, accDataType Atype, int lda, long long strideA,
    const void *matrixB, accDataType Btype, int ldb, long long strideB, const void *beta,
    void *matrixC, accDataType Ctype, int ldc, long long strideC, int batchCount,
    accDataType computeType, accblasGemmAlgo_t algo) {
  return accblasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, matrixA, Atype, lda,
                                     strideA, matrixB, Btype, ldb, strideB, beta, matrixC, Ctype,
                                     ldc, strideC, batchCount,
                                     static_cast<accblasComputeType_t>(computeType), algo);
}

#endif
