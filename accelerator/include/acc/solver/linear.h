/* Part of <acc/solver.h>: LU, Cholesky and QR. */
#ifndef ACC_SOLVER_LINEAR_H
#define ACC_SOLVER_LINEAR_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* P A = L U, in place. Row i was swapped with row pivots[i]. With NULL pivots, no rows are swapped.
 * `info` is i if U(i, i) is the first zero. */
accsolverStatus_t accsolverDnSgetrf_bufferSize(accsolverDnHandle_t handle, int m, int n, float *A,
                                               int lda, int *lwork);
accsolverStatus_t accsolverDnDgetrf_bufferSize(accsolverDnHandle_t handle, int m, int n, double *A,
                                               int lda, int *lwork);
accsolverStatus_t accsolverDnCgetrf_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               accComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnZgetrf_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               accDoubleComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnSgetrf(accsolverDnHandle_t handle, int m, int n, float *A, int lda,
                                    float *work, int *pivots, int *info);
accsolverStatus_t accsolverDnDgetrf(accsolverDnHandle_t handle, int m, int n, double *A, int lda,
                                    double *work, int *pivots, int *info);
accsolverStatus_t accsolverDnCgetrf(accsolverDnHandle_t handle, int m, int n, accComplex *A,
                                    int lda, accComplex *work, int *pivots, int *info);
accsolverStatus_t accsolverDnZgetrf(accsolverDnHandle_t handle, int m, int n, accDoubleComplex *A,
                                    int lda, accDoubleComplex *work, int *pivots, int *info);

/* Solves op(A) X = B in place, with what getrf has made. */
accsolverStatus_t accsolverDnSgetrs(accsolverDnHandle_t handle, accblasOperation_t trans, int n,
                                    int nrhs, const float *A, int lda, const int *pivots, float *B,
                                    int ldb, int *info);
accsolverStatus_t accsolverDnDgetrs(accsolverDnHandle_t handle, accblasOperation_t trans, int n,
                                    int nrhs, const double *A, int lda, const int *pivots,
                                    double *B, int ldb, int *info);
accsolverStatus_t accsolverDnCgetrs(accsolverDnHandle_t handle, accblasOperation_t trans, int n,
                                    int nrhs, const accComplex *A, int lda, const int *pivots,
                                    accComplex *B, int ldb, int *info);
accsolverStatus_t accsolverDnZgetrs(accsolverDnHandle_t handle, accblasOperation_t trans, int n,
                                    int nrhs, const accDoubleComplex *A, int lda, const int *pivots,
                                    accDoubleComplex *B, int ldb, int *info);

/* Cholesky: A = L L^H or U^H U, in the given triangle. `info` is i if the leading minor of that
 * order is not positive definite. */
accsolverStatus_t accsolverDnSpotrf_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, float *A, int lda, int *lwork);
accsolverStatus_t accsolverDnDpotrf_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, double *A, int lda, int *lwork);
accsolverStatus_t accsolverDnCpotrf_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, accComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnZpotrf_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, accDoubleComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnSpotrf(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    float *A, int lda, float *work, int lwork, int *info);
accsolverStatus_t accsolverDnDpotrf(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    double *A, int lda, double *work, int lwork, int *info);
accsolverStatus_t accsolverDnCpotrf(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    accComplex *A, int lda, accComplex *work, int lwork, int *info);
accsolverStatus_t accsolverDnZpotrf(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    accDoubleComplex *A, int lda, accDoubleComplex *work, int lwork,
                                    int *info);

/* With what potrf has made: solves A X = B in place, or puts that triangle of the inverse in A. */
accsolverStatus_t accsolverDnSpotrs(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    int nrhs, const float *A, int lda, float *B, int ldb,
                                    int *info);
accsolverStatus_t accsolverDnDpotrs(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    int nrhs, const double *A, int lda, double *B, int ldb,
                                    int *info);
accsolverStatus_t accsolverDnCpotrs(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    int nrhs, const accComplex *A, int lda, accComplex *B, int ldb,
                                    int *info);
accsolverStatus_t accsolverDnZpotrs(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    int nrhs, const accDoubleComplex *A, int lda,
                                    accDoubleComplex *B, int ldb, int *info);
accsolverStatus_t accsolverDnSpotri_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, float *A, int lda, int *lwork);
accsolverStatus_t accsolverDnDpotri_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, double *A, int lda, int *lwork);
accsolverStatus_t accsolverDnCpotri_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, accComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnZpotri_bufferSize(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                               int n, accDoubleComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnSpotri(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    float *A, int lda, float *work, int lwork, int *info);
accsolverStatus_t accsolverDnDpotri(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    double *A, int lda, double *work, int lwork, int *info);
accsolverStatus_t accsolverDnCpotri(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    accComplex *A, int lda, accComplex *work, int lwork, int *info);
accsolverStatus_t accsolverDnZpotri(accsolverDnHandle_t handle, accblasFillMode_t uplo, int n,
                                    accDoubleComplex *A, int lda, accDoubleComplex *work, int lwork,
                                    int *info);

/* For device arrays of pointers. The first has an `info` for each matrix. The second has one in
 * all, and needs `nrhs` to be 1. */
accsolverStatus_t accsolverDnSpotrfBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, float *A[], int lda, int *info, int batchCount);
accsolverStatus_t accsolverDnDpotrfBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, double *A[], int lda, int *info, int batchCount);
accsolverStatus_t accsolverDnCpotrfBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, accComplex *A[], int lda, int *info,
                                           int batchCount);
accsolverStatus_t accsolverDnZpotrfBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, accDoubleComplex *A[], int lda, int *info,
                                           int batchCount);
accsolverStatus_t accsolverDnSpotrsBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, int nrhs, float *A[], int lda, float *B[],
                                           int ldb, int *info, int batchCount);
accsolverStatus_t accsolverDnDpotrsBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, int nrhs, double *A[], int lda, double *B[],
                                           int ldb, int *info, int batchCount);
accsolverStatus_t accsolverDnCpotrsBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, int nrhs, accComplex *A[], int lda,
                                           accComplex *B[], int ldb, int *info, int batchCount);
accsolverStatus_t accsolverDnZpotrsBatched(accsolverDnHandle_t handle, accblasFillMode_t uplo,
                                           int n, int nrhs, accDoubleComplex *A[], int lda,
                                           accDoubleComplex *B[], int ldb, int *info,
                                           int batchCount);

/* A = Q R, in place. Q is left as min(m, n) reflectors, below the diagonal and in `tau`. */
accsolverStatus_t accsolverDnSgeqrf_bufferSize(accsolverDnHandle_t handle, int m, int n, float *A,
                                               int lda, int *lwork);
accsolverStatus_t accsolverDnDgeqrf_bufferSize(accsolverDnHandle_t handle, int m, int n, double *A,
                                               int lda, int *lwork);
accsolverStatus_t accsolverDnCgeqrf_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               accComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnZgeqrf_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               accDoubleComplex *A, int lda, int *lwork);
accsolverStatus_t accsolverDnSgeqrf(accsolverDnHandle_t handle, int m, int n, float *A, int lda,
                                    float *tau, float *work, int lwork, int *info);
accsolverStatus_t accsolverDnDgeqrf(accsolverDnHandle_t handle, int m, int n, double *A, int lda,
                                    double *tau, double *work, int lwork, int *info);
accsolverStatus_t accsolverDnCgeqrf(accsolverDnHandle_t handle, int m, int n, accComplex *A,
                                    int lda, accComplex *tau, accComplex *work, int lwork,
                                    int *info);
accsolverStatus_t accsolverDnZgeqrf(accsolverDnHandle_t handle, int m, int n, accDoubleComplex *A,
                                    int lda, accDoubleComplex *tau, accDoubleComplex *work,
                                    int lwork, int *info);

/* Replaces k reflectors by the first n columns of Q, where m >= n >= k. */
accsolverStatus_t accsolverDnSorgqr_bufferSize(accsolverDnHandle_t handle, int m, int n, int k,
                                               const float *A, int lda, const float *tau,
                                               int *lwork);
accsolverStatus_t accsolverDnDorgqr_bufferSize(accsolverDnHandle_t handle, int m, int n, int k,
                                               const double *A, int lda, const double *tau,
                                               int *lwork);
accsolverStatus_t accsolverDnCungqr_bufferSize(accsolverDnHandle_t handle, int m, int n, int k,
                                               const accComplex *A, int lda, const accComplex *tau,
                                               int *lwork);
accsolverStatus_t accsolverDnZungqr_bufferSize(accsolverDnHandle_t handle, int m, int n, int k,
                                               const accDoubleComplex *A, int lda,
                                               const accDoubleComplex *tau, int *lwork);
accsolverStatus_t accsolverDnSorgqr(accsolverDnHandle_t handle, int m, int n, int k, float *A,
                                    int lda, const float *tau, float *work, int lwork, int *info);
accsolverStatus_t accsolverDnDorgqr(accsolverDnHandle_t handle, int m, int n, int k, double *A,
                                    int lda, const double *tau, double *work, int lwork, int *info);
accsolverStatus_t accsolverDnCungqr(accsolverDnHandle_t handle, int m, int n, int k, accComplex *A,
                                    int lda, const accComplex *tau, accComplex *work, int lwork,
                                    int *info);
accsolverStatus_t accsolverDnZungqr(accsolverDnHandle_t handle, int m, int n, int k,
                                    accDoubleComplex *A, int lda, const accDoubleComplex *tau,
                                    accDoubleComplex *work, int lwork, int *info);

/* C = op(Q) C or C op(Q), where C is m by n and Q has k reflectors. */
accsolverStatus_t accsolverDnSormqr_bufferSize(accsolverDnHandle_t handle, accblasSideMode_t side,
                                               accblasOperation_t trans, int m, int n, int k,
                                               const float *A, int lda, const float *tau,
                                               const float *C, int ldc, int *lwork);
accsolverStatus_t accsolverDnDormqr_bufferSize(accsolverDnHandle_t handle, accblasSideMode_t side,
                                               accblasOperation_t trans, int m, int n, int k,
                                               const double *A, int lda, const double *tau,
                                               const double *C, int ldc, int *lwork);
accsolverStatus_t accsolverDnCunmqr_bufferSize(accsolverDnHandle_t handle, accblasSideMode_t side,
                                               accblasOperation_t trans, int m, int n, int k,
                                               const accComplex *A, int lda, const accComplex *tau,
                                               const accComplex *C, int ldc, int *lwork);
accsolverStatus_t accsolverDnZunmqr_bufferSize(accsolverDnHandle_t handle, accblasSideMode_t side,
                                               accblasOperation_t trans, int m, int n, int k,
                                               const accDoubleComplex *A, int lda,
                                               const accDoubleComplex *tau,
                                               const accDoubleComplex *C, int ldc, int *lwork);
accsolverStatus_t accsolverDnSormqr(accsolverDnHandle_t handle, accblasSideMode_t side,
                                    accblasOperation_t trans, int m, int n, int k, const float *A,
                                    int lda, const float *tau, float *C, int ldc, float *work,
                                    int lwork, int *info);
accsolverStatus_t accsolverDnDormqr(accsolverDnHandle_t handle, accblasSideMode_t side,
                                    accblasOperation_t trans, int m, int n, int k, const double *A,
                                    int lda, const double *tau, double *C, int ldc, double *work,
                                    int lwork, int *info);
accsolverStatus_t accsolverDnCunmqr(accsolverDnHandle_t handle, accblasSideMode_t side,
                                    accblasOperation_t trans, int m, int n, int k,
                                    const accComplex *A, int lda, const accComplex *tau,
                                    accComplex *C, int ldc, accComplex *work, int lwork, int *info);
accsolverStatus_t accsolverDnZunmqr(accsolverDnHandle_t handle, accblasSideMode_t side,
                                    accblasOperation_t trans, int m, int n, int k,
                                    const accDoubleComplex *A, int lda, const accDoubleComplex *tau,
                                    accDoubleComplex *C, int ldc, accDoubleComplex *work, int lwork,
                                    int *info);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
