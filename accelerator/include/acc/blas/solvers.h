/* Part of <acc/blas.h>: batches of small systems. `pivots` has n entries for each matrix, which
 * count from 1. If it is NULL, no rows are exchanged. */
#ifndef ACC_BLAS_SOLVERS_H
#define ACC_BLAS_SOLVERS_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Replaces each A by L and U. info[i], on the device, is 0 or the first k with U(k, k) = 0. */
accblasStatus_t accblasSgetrfBatched(accblasHandle_t handle, int n, float *const A[], int lda,
                                     int *pivots, int *info, int batchCount);
accblasStatus_t accblasDgetrfBatched(accblasHandle_t handle, int n, double *const A[], int lda,
                                     int *pivots, int *info, int batchCount);
accblasStatus_t accblasCgetrfBatched(accblasHandle_t handle, int n, accComplex *const A[], int lda,
                                     int *pivots, int *info, int batchCount);
accblasStatus_t accblasZgetrfBatched(accblasHandle_t handle, int n, accDoubleComplex *const A[],
                                     int lda, int *pivots, int *info, int batchCount);

/* Solves op(A) X = B from those factors; X replaces B. *info, on the host, is 0, or -k if the kth
 * argument after the handle is invalid. */
accblasStatus_t accblasSgetrsBatched(accblasHandle_t handle, accblasOperation_t trans, int n,
                                     int nrhs, const float *const A[], int lda, const int *pivots,
                                     float *const B[], int ldb, int *info, int batchCount);
accblasStatus_t accblasDgetrsBatched(accblasHandle_t handle, accblasOperation_t trans, int n,
                                     int nrhs, const double *const A[], int lda, const int *pivots,
                                     double *const B[], int ldb, int *info, int batchCount);
accblasStatus_t accblasCgetrsBatched(accblasHandle_t handle, accblasOperation_t trans, int n,
                                     int nrhs, const accComplex *const A[], int lda,
                                     const int *pivots, accComplex *const B[], int ldb, int *info,
                                     int batchCount);
accblasStatus_t accblasZgetrsBatched(accblasHandle_t handle, accblasOperation_t trans, int n,
                                     int nrhs, const accDoubleComplex *const A[], int lda,
                                     const int *pivots, accDoubleComplex *const B[], int ldb,
                                     int *info, int batchCount);

/* Writes the inverses to C from those factors. info is as for getrf. */
accblasStatus_t accblasSgetriBatched(accblasHandle_t handle, int n, const float *const A[], int lda,
                                     const int *pivots, float *const C[], int ldc, int *info,
                                     int batchCount);
accblasStatus_t accblasDgetriBatched(accblasHandle_t handle, int n, const double *const A[],
                                     int lda, const int *pivots, double *const C[], int ldc,
                                     int *info, int batchCount);
accblasStatus_t accblasCgetriBatched(accblasHandle_t handle, int n, const accComplex *const A[],
                                     int lda, const int *pivots, accComplex *const C[], int ldc,
                                     int *info, int batchCount);
accblasStatus_t accblasZgetriBatched(accblasHandle_t handle, int n,
                                     const accDoubleComplex *const A[], int lda, const int *pivots,
                                     accDoubleComplex *const C[], int ldc, int *info,
                                     int batchCount);

/* Least squares for m >= n and ACCBLAS_OP_N: the solution replaces the first n rows of C, and the
 * QR factors A. *info is as for getrs. deviceInfo[i], unless NULL, is 0 or the first k with R(k, k)
 * = 0. */
accblasStatus_t accblasSgelsBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    int nrhs, float *const A[], int lda, float *const C[], int ldc,
                                    int *info, int *deviceInfo, int batchCount);
accblasStatus_t accblasDgelsBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    int nrhs, double *const A[], int lda, double *const C[],
                                    int ldc, int *info, int *deviceInfo, int batchCount);
accblasStatus_t accblasCgelsBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    int nrhs, accComplex *const A[], int lda, accComplex *const C[],
                                    int ldc, int *info, int *deviceInfo, int batchCount);
accblasStatus_t accblasZgelsBatched(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                    int nrhs, accDoubleComplex *const A[], int lda,
                                    accDoubleComplex *const C[], int ldc, int *info,
                                    int *deviceInfo, int batchCount);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
