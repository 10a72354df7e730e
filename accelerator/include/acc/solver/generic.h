/* Part of <acc/solver.h>: routines with sizes of 64 bits, and types as arguments. */
#ifndef ACC_SOLVER_GENERIC_H
#define ACC_SOLVER_GENERIC_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The caller destroys them. The routines below also take NULL. */
accsolverStatus_t accsolverDnCreateParams(accsolverDnParams_t *params);
accsolverStatus_t accsolverDnDestroyParams(accsolverDnParams_t params);

/* Each is the routine of the same name. All types must be the compute type, or for eigenvalues and
 * singular values its real type. On the CPU a size that does not fit an int is not supported. */
accsolverStatus_t accsolverDnXgetrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, int64_t m, int64_t n,
                                               accDataType aType, const void *A, int64_t lda,
                                               accDataType computeType, size_t *deviceBytes,
                                               size_t *hostBytes);
accsolverStatus_t accsolverDnXgetrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    int64_t m, int64_t n, accDataType aType, void *A, int64_t lda,
                                    int64_t *pivots, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info);
accsolverStatus_t accsolverDnXgetrs(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasOperation_t trans, int64_t n, int64_t nrhs,
                                    accDataType aType, const void *A, int64_t lda,
                                    const int64_t *pivots, accDataType bType, void *B, int64_t ldb,
                                    int *info);
accsolverStatus_t accsolverDnXpotrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, accblasFillMode_t uplo,
                                               int64_t n, accDataType aType, const void *A,
                                               int64_t lda, accDataType computeType,
                                               size_t *deviceBytes, size_t *hostBytes);
accsolverStatus_t accsolverDnXpotrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasFillMode_t uplo, int64_t n, accDataType aType, void *A,
                                    int64_t lda, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info);
accsolverStatus_t accsolverDnXpotrs(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasFillMode_t uplo, int64_t n, int64_t nrhs,
                                    accDataType aType, const void *A, int64_t lda,
                                    accDataType bType, void *B, int64_t ldb, int *info);
accsolverStatus_t accsolverDnXgeqrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, int64_t m, int64_t n,
                                               accDataType aType, const void *A, int64_t lda,
                                               accDataType tauType, const void *tau,
                                               accDataType computeType, size_t *deviceBytes,
                                               size_t *hostBytes);
accsolverStatus_t accsolverDnXgeqrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    int64_t m, int64_t n, accDataType aType, void *A, int64_t lda,
                                    accDataType tauType, void *tau, accDataType computeType,
                                    void *deviceWork, size_t deviceBytes, void *hostWork,
                                    size_t hostBytes, int *info);
accsolverStatus_t accsolverDnXsyevd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int64_t n, accDataType aType,
                                               const void *A, int64_t lda, accDataType wType,
                                               const void *W, accDataType computeType,
                                               size_t *deviceBytes, size_t *hostBytes);
accsolverStatus_t accsolverDnXsyevd(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int64_t n,
                                    accDataType aType, void *A, int64_t lda, accDataType wType,
                                    void *W, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info);
accsolverStatus_t accsolverDnXgesvd_bufferSize(
    accsolverDnHandle_t handle, accsolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, accDataType aType, const void *A, int64_t lda, accDataType sType,
    const void *S, accDataType uType, const void *U, int64_t ldu, accDataType vtType,
    const void *VT, int64_t ldvt, accDataType computeType, size_t *deviceBytes, size_t *hostBytes);
accsolverStatus_t accsolverDnXgesvd(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    signed char jobu, signed char jobvt, int64_t m, int64_t n,
                                    accDataType aType, void *A, int64_t lda, accDataType sType,
                                    void *S, accDataType uType, void *U, int64_t ldu,
                                    accDataType vtType, void *VT, int64_t ldvt,
                                    accDataType computeType, void *deviceWork, size_t deviceBytes,
                                    void *hostWork, size_t hostBytes, int *info);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
