/* Part of <acc/blas.h>: a matrix and vectors. A step of 0 is invalid. */
#ifndef ACC_BLAS_LEVEL2_H
#define ACC_BLAS_LEVEL2_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* y = alpha op(A) x + beta y, where A is m by n. */
accblasStatus_t accblasSgemv(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);
accblasStatus_t accblasDgemv(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
accblasStatus_t accblasCgemv(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                             const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *x, int incx, const accComplex *beta, accComplex *y,
                             int incy);
accblasStatus_t accblasZgemv(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                             const accDoubleComplex *alpha, const accDoubleComplex *A, int lda,
                             const accDoubleComplex *x, int incx, const accDoubleComplex *beta,
                             accDoubleComplex *y, int incy);
accblasStatus_t accblasSgemvBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    const float *alpha, const float *const A[], int lda,
                                    const float *const x[], int incx, const float *beta,
                                    float *const y[], int incy, int batchCount);
accblasStatus_t accblasDgemvBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    const double *alpha, const double *const A[], int lda,
                                    const double *const x[], int incx, const double *beta,
                                    double *const y[], int incy, int batchCount);
accblasStatus_t accblasCgemvBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    const accComplex *alpha, const accComplex *const A[], int lda,
                                    const accComplex *const x[], int incx, const accComplex *beta,
                                    accComplex *const y[], int incy, int batchCount);
accblasStatus_t accblasZgemvBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    const accDoubleComplex *alpha,
                                    const accDoubleComplex *const A[], int lda,
                                    const accDoubleComplex *const x[], int incx,
                                    const accDoubleComplex *beta, accDoubleComplex *const y[],
                                    int incy, int batchCount);
accblasStatus_t accblasSgemvStridedBatched(accblasHandle_t handle, accblasOperation_t trans, int m,
                                           int n, const float *alpha, const float *A, int lda,
                                           long long strideA, const float *x, int incx,
                                           long long stridex, const float *beta, float *y, int incy,
                                           long long stridey, int batchCount);
accblasStatus_t accblasDgemvStridedBatched(accblasHandle_t handle, accblasOperation_t trans, int m,
                                           int n, const double *alpha, const double *A, int lda,
                                           long long strideA, const double *x, int incx,
                                           long long stridex, const double *beta, double *y,
                                           int incy, long long stridey, int batchCount);
accblasStatus_t accblasCgemvStridedBatched(accblasHandle_t handle, accblasOperation_t trans, int m,
                                           int n, const accComplex *alpha, const accComplex *A,
                                           int lda, long long strideA, const accComplex *x,
                                           int incx, long long stridex, const accComplex *beta,
                                           accComplex *y, int incy, long long stridey,
                                           int batchCount);
accblasStatus_t accblasZgemvStridedBatched(accblasHandle_t handle, accblasOperation_t trans, int m,
                                           int n, const accDoubleComplex *alpha,
                                           const accDoubleComplex *A, int lda, long long strideA,
                                           const accDoubleComplex *x, int incx, long long stridex,
                                           const accDoubleComplex *beta, accDoubleComplex *y,
                                           int incy, long long stridey, int batchCount);

/* The same for a band of kl diagonals below the main one and ku above, each stored as a row. */
accblasStatus_t accblasSgbmv(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                             int ku, const float *alpha, const float *A, int lda, const float *x,
                             int incx, const float *beta, float *y, int incy);
accblasStatus_t accblasDgbmv(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                             int ku, const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
accblasStatus_t accblasCgbmv(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                             int ku, const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *x, int incx, const accComplex *beta, accComplex *y,
                             int incy);
accblasStatus_t accblasZgbmv(accblasHandle_t handle, accblasOperation_t trans, int m, int n, int kl,
                             int ku, const accDoubleComplex *alpha, const accDoubleComplex *A,
                             int lda, const accDoubleComplex *x, int incx,
                             const accDoubleComplex *beta, accDoubleComplex *y, int incy);

/* The same for a symmetric or Hermitian A. */
accblasStatus_t accblasSsymv(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy);
accblasStatus_t accblasDsymv(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy);
accblasStatus_t accblasChemv(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *x, int incx, const accComplex *beta, accComplex *y,
                             int incy);
accblasStatus_t accblasZhemv(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const accDoubleComplex *alpha, const accDoubleComplex *A, int lda,
                             const accDoubleComplex *x, int incx, const accDoubleComplex *beta,
                             accDoubleComplex *y, int incy);

/* A += alpha x y', where gerc conjugates y. */
accblasStatus_t accblasSger(accblasHandle_t handle, int m, int n, const float *alpha,
                            const float *x, int incx, const float *y, int incy, float *A, int lda);
accblasStatus_t accblasDger(accblasHandle_t handle, int m, int n, const double *alpha,
                            const double *x, int incx, const double *y, int incy, double *A,
                            int lda);
accblasStatus_t accblasCgeru(accblasHandle_t handle, int m, int n, const accComplex *alpha,
                             const accComplex *x, int incx, const accComplex *y, int incy,
                             accComplex *A, int lda);
accblasStatus_t accblasZgeru(accblasHandle_t handle, int m, int n, const accDoubleComplex *alpha,
                             const accDoubleComplex *x, int incx, const accDoubleComplex *y,
                             int incy, accDoubleComplex *A, int lda);
accblasStatus_t accblasCgerc(accblasHandle_t handle, int m, int n, const accComplex *alpha,
                             const accComplex *x, int incx, const accComplex *y, int incy,
                             accComplex *A, int lda);
accblasStatus_t accblasZgerc(accblasHandle_t handle, int m, int n, const accDoubleComplex *alpha,
                             const accDoubleComplex *x, int incx, const accDoubleComplex *y,
                             int incy, accDoubleComplex *A, int lda);

/* A += alpha x x' for a symmetric or Hermitian A. */
accblasStatus_t accblasSsyr(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                            const float *alpha, const float *x, int incx, float *A, int lda);
accblasStatus_t accblasDsyr(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                            const double *alpha, const double *x, int incx, double *A, int lda);
accblasStatus_t accblasCher(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                            const float *alpha, const accComplex *x, int incx, accComplex *A,
                            int lda);
accblasStatus_t accblasZher(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                            const double *alpha, const accDoubleComplex *x, int incx,
                            accDoubleComplex *A, int lda);

/* A += alpha x y' + conj(alpha) y x' for a symmetric or Hermitian A. */
accblasStatus_t accblasSsyr2(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A, int lda);
accblasStatus_t accblasDsyr2(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A, int lda);
accblasStatus_t accblasCher2(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const accComplex *alpha, const accComplex *x, int incx,
                             const accComplex *y, int incy, accComplex *A, int lda);
accblasStatus_t accblasZher2(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                             const accDoubleComplex *alpha, const accDoubleComplex *x, int incx,
                             const accDoubleComplex *y, int incy, accDoubleComplex *A, int lda);

/* For a triangular A, trmv sets x = op(A) x, and trsv undoes that. */
accblasStatus_t accblasStrmv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const float *A, int lda, float *x, int incx);
accblasStatus_t accblasDtrmv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const double *A, int lda, double *x, int incx);
accblasStatus_t accblasCtrmv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const accComplex *A, int lda, accComplex *x, int incx);
accblasStatus_t accblasZtrmv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const accDoubleComplex *A, int lda, accDoubleComplex *x, int incx);
accblasStatus_t accblasStrsv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const float *A, int lda, float *x, int incx);
accblasStatus_t accblasDtrsv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const double *A, int lda, double *x, int incx);
accblasStatus_t accblasCtrsv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const accComplex *A, int lda, accComplex *x, int incx);
accblasStatus_t accblasZtrsv(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int n,
                             const accDoubleComplex *A, int lda, accDoubleComplex *x, int incx);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
