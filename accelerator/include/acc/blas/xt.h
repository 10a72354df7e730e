/* Part of <acc/blas_xt.h>: its functions. */
#ifndef ACC_BLAS_XT_FUNCTIONS_H
#define ACC_BLAS_XT_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The caller destroys the handle. */
accblasStatus_t accblasXtCreate(accblasXtHandle_t *handle);
accblasStatus_t accblasXtDestroy(accblasXtHandle_t handle);
/* The devices that share the work. Call it once, before any product. */
accblasStatus_t accblasXtDeviceSelect(accblasXtHandle_t handle, int count, int devices[]);
/* The edge of the tiles that they share. It changes no result. */
accblasStatus_t accblasXtSetBlockDim(accblasXtHandle_t handle, int edge);
accblasStatus_t accblasXtGetBlockDim(accblasXtHandle_t handle, int *edge);

/* C = alpha op(A) op(B) + beta C. It has finished when it returns. */
accblasStatus_t accblasXtSgemm(accblasXtHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, size_t m, size_t n, size_t k,
                               const float *alpha, const float *A, size_t lda, const float *B,
                               size_t ldb, const float *beta, float *C, size_t ldc);
accblasStatus_t accblasXtDgemm(accblasXtHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, size_t m, size_t n, size_t k,
                               const double *alpha, const double *A, size_t lda, const double *B,
                               size_t ldb, const double *beta, double *C, size_t ldc);
accblasStatus_t accblasXtCgemm(accblasXtHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, size_t m, size_t n, size_t k,
                               const accComplex *alpha, const accComplex *A, size_t lda,
                               const accComplex *B, size_t ldb, const accComplex *beta,
                               accComplex *C, size_t ldc);
accblasStatus_t accblasXtZgemm(accblasXtHandle_t handle, accblasOperation_t transa,
                               accblasOperation_t transb, size_t m, size_t n, size_t k,
                               const accDoubleComplex *alpha, const accDoubleComplex *A, size_t lda,
                               const accDoubleComplex *B, size_t ldb, const accDoubleComplex *beta,
                               accDoubleComplex *C, size_t ldc);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
