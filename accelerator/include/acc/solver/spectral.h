/* Part of <acc/solver.h>: singular values and eigenvalues. */
#ifndef ACC_SOLVER_SPECTRAL_H
#define ACC_SOLVER_SPECTRAL_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A = U diag(S) VT, with S falling, for m >= n. A job is 'A' for all vectors, 'S' for the first n,
 * 'O' for those in place of A, or 'N' for none. A is overwritten, and `rwork` may be NULL. `info`
 * is above 0 if it did not converge. */
accsolverStatus_t accsolverDnSgesvd_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               int *lwork);
accsolverStatus_t accsolverDnDgesvd_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               int *lwork);
accsolverStatus_t accsolverDnCgesvd_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               int *lwork);
accsolverStatus_t accsolverDnZgesvd_bufferSize(accsolverDnHandle_t handle, int m, int n,
                                               int *lwork);
accsolverStatus_t accsolverDnSgesvd(accsolverDnHandle_t handle, signed char jobu, signed char jobvt,
                                    int m, int n, float *A, int lda, float *S, float *U, int ldu,
                                    float *VT, int ldvt, float *work, int lwork, float *rwork,
                                    int *info);
accsolverStatus_t accsolverDnDgesvd(accsolverDnHandle_t handle, signed char jobu, signed char jobvt,
                                    int m, int n, double *A, int lda, double *S, double *U, int ldu,
                                    double *VT, int ldvt, double *work, int lwork, double *rwork,
                                    int *info);
accsolverStatus_t accsolverDnCgesvd(accsolverDnHandle_t handle, signed char jobu, signed char jobvt,
                                    int m, int n, accComplex *A, int lda, float *S, accComplex *U,
                                    int ldu, accComplex *VT, int ldvt, accComplex *work, int lwork,
                                    float *rwork, int *info);
accsolverStatus_t accsolverDnZgesvd(accsolverDnHandle_t handle, signed char jobu, signed char jobvt,
                                    int m, int n, accDoubleComplex *A, int lda, double *S,
                                    accDoubleComplex *U, int ldu, accDoubleComplex *VT, int ldvt,
                                    accDoubleComplex *work, int lwork, double *rwork, int *info);

/* Eigenvalues of a symmetric or Hermitian matrix, rising. With ACCSOLVER_EIG_MODE_VECTOR, the
 * columns of A become the eigenvectors. */
accsolverStatus_t accsolverDnSsyevd_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const float *A,
                                               int lda, const float *W, int *lwork);
accsolverStatus_t accsolverDnDsyevd_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const double *A,
                                               int lda, const double *W, int *lwork);
accsolverStatus_t accsolverDnCheevd_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const accComplex *A,
                                               int lda, const float *W, int *lwork);
accsolverStatus_t accsolverDnZheevd_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n,
                                               const accDoubleComplex *A, int lda, const double *W,
                                               int *lwork);
accsolverStatus_t accsolverDnSsyevd(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, float *A, int lda, float *W,
                                    float *work, int lwork, int *info);
accsolverStatus_t accsolverDnDsyevd(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, double *A, int lda, double *W,
                                    double *work, int lwork, int *info);
accsolverStatus_t accsolverDnCheevd(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, accComplex *A, int lda, float *W,
                                    accComplex *work, int lwork, int *info);
accsolverStatus_t accsolverDnZheevd(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, accDoubleComplex *A, int lda,
                                    double *W, accDoubleComplex *work, int lwork, int *info);

/* The same for A x = w B x, A B x = w x or B A x = w x, by `problem`. B is positive definite,
 * and becomes its Cholesky factor. */
accsolverStatus_t accsolverDnSsygvd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverEigType_t problem, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const float *A,
                                               int lda, const float *B, int ldb, const float *W,
                                               int *lwork);
accsolverStatus_t accsolverDnDsygvd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverEigType_t problem, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const double *A,
                                               int lda, const double *B, int ldb, const double *W,
                                               int *lwork);
accsolverStatus_t accsolverDnChegvd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverEigType_t problem, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const accComplex *A,
                                               int lda, const accComplex *B, int ldb,
                                               const float *W, int *lwork);
accsolverStatus_t accsolverDnZhegvd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverEigType_t problem, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n,
                                               const accDoubleComplex *A, int lda,
                                               const accDoubleComplex *B, int ldb, const double *W,
                                               int *lwork);
accsolverStatus_t accsolverDnSsygvd(accsolverDnHandle_t handle, accsolverEigType_t problem,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,
                                    float *A, int lda, float *B, int ldb, float *W, float *work,
                                    int lwork, int *info);
accsolverStatus_t accsolverDnDsygvd(accsolverDnHandle_t handle, accsolverEigType_t problem,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,
                                    double *A, int lda, double *B, int ldb, double *W, double *work,
                                    int lwork, int *info);
accsolverStatus_t accsolverDnChegvd(accsolverDnHandle_t handle, accsolverEigType_t problem,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,
                                    accComplex *A, int lda, accComplex *B, int ldb, float *W,
                                    accComplex *work, int lwork, int *info);
accsolverStatus_t accsolverDnZhegvd(accsolverDnHandle_t handle, accsolverEigType_t problem,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,
                                    accDoubleComplex *A, int lda, accDoubleComplex *B, int ldb,
                                    double *W, accDoubleComplex *work, int lwork, int *info);

/* Settings for the Jacobi routines below, which the caller destroys. The CPU always sorts, and
 * gives full accuracy with no sweeps and a residual of 0. */
accsolverStatus_t accsolverDnCreateSyevjInfo(accsolverSyevjInfo_t *settings);
accsolverStatus_t accsolverDnDestroySyevjInfo(accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnXsyevjSetTolerance(accsolverSyevjInfo_t settings, double tolerance);
accsolverStatus_t accsolverDnXsyevjSetMaxSweeps(accsolverSyevjInfo_t settings, int sweeps);
accsolverStatus_t accsolverDnXsyevjSetSortEig(accsolverSyevjInfo_t settings, int sorts);
accsolverStatus_t accsolverDnXsyevjGetResidual(accsolverDnHandle_t handle,
                                               accsolverSyevjInfo_t settings, double *residual);
accsolverStatus_t accsolverDnXsyevjGetSweeps(accsolverDnHandle_t handle,
                                             accsolverSyevjInfo_t settings, int *sweeps);
accsolverStatus_t accsolverDnCreateGesvdjInfo(accsolverGesvdjInfo_t *settings);
accsolverStatus_t accsolverDnDestroyGesvdjInfo(accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnXgesvdjSetTolerance(accsolverGesvdjInfo_t settings, double tolerance);
accsolverStatus_t accsolverDnXgesvdjSetMaxSweeps(accsolverGesvdjInfo_t settings, int sweeps);
accsolverStatus_t accsolverDnXgesvdjSetSortEig(accsolverGesvdjInfo_t settings, int sorts);
accsolverStatus_t accsolverDnXgesvdjGetResidual(accsolverDnHandle_t handle,
                                                accsolverGesvdjInfo_t settings, double *residual);
accsolverStatus_t accsolverDnXgesvdjGetSweeps(accsolverDnHandle_t handle,
                                              accsolverGesvdjInfo_t settings, int *sweeps);

/* As syevd. A batch's matrices are lda * n elements apart, and each has n eigenvalues and an
 * `info`. */
accsolverStatus_t accsolverDnSsyevj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const float *A,
                                               int lda, const float *W, int *lwork,
                                               accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnDsyevj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const double *A,
                                               int lda, const double *W, int *lwork,
                                               accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnCheevj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n, const accComplex *A,
                                               int lda, const float *W, int *lwork,
                                               accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnZheevj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int n,
                                               const accDoubleComplex *A, int lda, const double *W,
                                               int *lwork, accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnSsyevj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, float *A, int lda, float *W,
                                    float *work, int lwork, int *info,
                                    accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnDsyevj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, double *A, int lda, double *W,
                                    double *work, int lwork, int *info,
                                    accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnCheevj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, accComplex *A, int lda, float *W,
                                    accComplex *work, int lwork, int *info,
                                    accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnZheevj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, accDoubleComplex *A, int lda,
                                    double *W, accDoubleComplex *work, int lwork, int *info,
                                    accsolverSyevjInfo_t settings);
accsolverStatus_t accsolverDnSsyevjBatched_bufferSize(accsolverDnHandle_t handle,
                                                      accsolverEigMode_t jobz,
                                                      accblasFillMode_t uplo, int n, const float *A,
                                                      int lda, const float *W, int *lwork,
                                                      accsolverSyevjInfo_t settings,
                                                      int batchCount);
accsolverStatus_t accsolverDnDsyevjBatched_bufferSize(accsolverDnHandle_t handle,
                                                      accsolverEigMode_t jobz,
                                                      accblasFillMode_t uplo, int n,
                                                      const double *A, int lda, const double *W,
                                                      int *lwork, accsolverSyevjInfo_t settings,
                                                      int batchCount);
accsolverStatus_t accsolverDnCheevjBatched_bufferSize(accsolverDnHandle_t handle,
                                                      accsolverEigMode_t jobz,
                                                      accblasFillMode_t uplo, int n,
                                                      const accComplex *A, int lda, const float *W,
                                                      int *lwork, accsolverSyevjInfo_t settings,
                                                      int batchCount);
accsolverStatus_t
accsolverDnZheevjBatched_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                    accblasFillMode_t uplo, int n, const accDoubleComplex *A,
                                    int lda, const double *W, int *lwork,
                                    accsolverSyevjInfo_t settings, int batchCount);
accsolverStatus_t accsolverDnSsyevjBatched(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                           accblasFillMode_t uplo, int n, float *A, int lda,
                                           float *W, float *work, int lwork, int *info,
                                           accsolverSyevjInfo_t settings, int batchCount);
accsolverStatus_t accsolverDnDsyevjBatched(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                           accblasFillMode_t uplo, int n, double *A, int lda,
                                           double *W, double *work, int lwork, int *info,
                                           accsolverSyevjInfo_t settings, int batchCount);
accsolverStatus_t accsolverDnCheevjBatched(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                           accblasFillMode_t uplo, int n, accComplex *A, int lda,
                                           float *W, accComplex *work, int lwork, int *info,
                                           accsolverSyevjInfo_t settings, int batchCount);
accsolverStatus_t accsolverDnZheevjBatched(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                           accblasFillMode_t uplo, int n, accDoubleComplex *A,
                                           int lda, double *W, accDoubleComplex *work, int lwork,
                                           int *info, accsolverSyevjInfo_t settings,
                                           int batchCount);

/* As gesvd, for any shape. It gives V and not its transpose. With `economy`, U and V have only
 * min(m, n) columns. */
accsolverStatus_t accsolverDnSgesvdj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                                int economy, int m, int n, const float *A, int lda,
                                                const float *S, const float *U, int ldu,
                                                const float *V, int ldv, int *lwork,
                                                accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnDgesvdj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                                int economy, int m, int n, const double *A, int lda,
                                                const double *S, const double *U, int ldu,
                                                const double *V, int ldv, int *lwork,
                                                accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnCgesvdj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                                int economy, int m, int n, const accComplex *A,
                                                int lda, const float *S, const accComplex *U,
                                                int ldu, const accComplex *V, int ldv, int *lwork,
                                                accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnZgesvdj_bufferSize(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                                int economy, int m, int n,
                                                const accDoubleComplex *A, int lda, const double *S,
                                                const accDoubleComplex *U, int ldu,
                                                const accDoubleComplex *V, int ldv, int *lwork,
                                                accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnSgesvdj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                     int economy, int m, int n, float *A, int lda, float *S,
                                     float *U, int ldu, float *V, int ldv, float *work, int lwork,
                                     int *info, accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnDgesvdj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                     int economy, int m, int n, double *A, int lda, double *S,
                                     double *U, int ldu, double *V, int ldv, double *work,
                                     int lwork, int *info, accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnCgesvdj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                     int economy, int m, int n, accComplex *A, int lda, float *S,
                                     accComplex *U, int ldu, accComplex *V, int ldv,
                                     accComplex *work, int lwork, int *info,
                                     accsolverGesvdjInfo_t settings);
accsolverStatus_t accsolverDnZgesvdj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                     int economy, int m, int n, accDoubleComplex *A, int lda,
                                     double *S, accDoubleComplex *U, int ldu, accDoubleComplex *V,
                                     int ldv, accDoubleComplex *work, int lwork, int *info,
                                     accsolverGesvdjInfo_t settings);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
