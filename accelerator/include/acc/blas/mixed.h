/* Part of <acc/blas.h>: half precision, and routines whose types are arguments. docs/blas.md lists
 * the combinations; any other gives ACCBLAS_STATUS_NOT_SUPPORTED. */
#ifndef ACC_BLAS_MIXED_H
#define ACC_BLAS_MIXED_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* GEMM. alpha and beta have the compute type, and are complex if C is. `algo` changes no result. */
accblasStatus_t accblasGemmEx(accblasHandle_t handle, accblasOperation_t transa,
                              accblasOperation_t transb, int m, int n, int k, const void *alpha,
                              const void *A, accDataType Atype, int lda, const void *B,
                              accDataType Btype, int ldb, const void *beta, void *C,
                              accDataType Ctype, int ldc, accblasComputeType_t computeType,
                              accblasGemmAlgo_t algo);
accblasStatus_t accblasGemmBatchedEx(accblasHandle_t handle, accblasOperation_t transa,
                                     accblasOperation_t transb, int m, int n, int k,
                                     const void *alpha, const void *const A[], accDataType Atype,
                                     int lda, const void *const B[], accDataType Btype, int ldb,
                                     const void *beta, void *const C[], accDataType Ctype, int ldc,
                                     int batchCount, accblasComputeType_t computeType,
                                     accblasGemmAlgo_t algo);
accblasStatus_t accblasGemmStridedBatchedEx(
    accblasHandle_t handle, accblasOperation_t transa, accblasOperation_t transb, int m, int n,
    int k, const void *alpha, const void *A, accDataType Atype, int lda, long long strideA,
    const void *B, accDataType Btype, int ldb, long long strideB, const void *beta, void *C,
    accDataType Ctype, int ldc, long long strideC, int batchCount, accblasComputeType_t computeType,
    accblasGemmAlgo_t algo);
accblasStatus_t accblasSgemmEx(accblasHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, int m, int n, int k, const float *alpha,
                               const void *A, accDataType Atype, int lda, const void *B,
                               accDataType Btype, int ldb, const float *beta, void *C,
                               accDataType Ctype, int ldc);

/* Vectors of one type, computed in executionType, which is also that of alpha. */
accblasStatus_t accblasDotEx(accblasHandle_t handle, int n, const void *x, accDataType xType,
                             int incx, const void *y, accDataType yType, int incy, void *result,
                             accDataType resultType, accDataType executionType);
accblasStatus_t accblasDotcEx(accblasHandle_t handle, int n, const void *x, accDataType xType,
                              int incx, const void *y, accDataType yType, int incy, void *result,
                              accDataType resultType, accDataType executionType);
accblasStatus_t accblasNrm2Ex(accblasHandle_t handle, int n, const void *x, accDataType xType,
                              int incx, void *result, accDataType resultType,
                              accDataType executionType);
accblasStatus_t accblasAxpyEx(accblasHandle_t handle, int n, const void *alpha,
                              accDataType alphaType, const void *x, accDataType xType, int incx,
                              void *y, accDataType yType, int incy, accDataType executionType);
accblasStatus_t accblasScalEx(accblasHandle_t handle, int n, const void *alpha,
                              accDataType alphaType, void *x, accDataType xType, int incx,
                              accDataType executionType);

/* GEMM on __half, which only C++ has. */
#ifdef __cplusplus
accblasStatus_t accblasHgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k, const __half *alpha,
                             const __half *A, int lda, const __half *B, int ldb, const __half *beta,
                             __half *C, int ldc);
accblasStatus_t accblasHgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const __half *alpha, const __half *const A[], int lda,
                                    const __half *const B[], int ldb, const __half *beta,
                                    __half *const C[], int ldc, int batchCount);
accblasStatus_t accblasHgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const __half *alpha, const __half *A, int lda,
                                           long long strideA, const __half *B, int ldb,
                                           long long strideB, const __half *beta, __half *C,
                                           int ldc, long long strideC, int batchCount);
#endif

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
