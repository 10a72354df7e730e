/* Part of <acc/blas.h>: matrices. The result is m by n, or n by n where there is no m. */
#ifndef ACC_BLAS_LEVEL3_H
#define ACC_BLAS_LEVEL3_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* C = alpha op(A) op(B) + beta C */
accblasStatus_t accblasSgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k, const float *alpha,
                             const float *A, int lda, const float *B, int ldb, const float *beta,
                             float *C, int ldc);
accblasStatus_t accblasDgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k, const double *alpha,
                             const double *A, int lda, const double *B, int ldb, const double *beta,
                             double *C, int ldc);
accblasStatus_t accblasCgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k,
                             const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *B, int ldb, const accComplex *beta, accComplex *C,
                             int ldc);
accblasStatus_t accblasZgemm(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, int k,
                             const accDoubleComplex *alpha, const accDoubleComplex *A, int lda,
                             const accDoubleComplex *B, int ldb, const accDoubleComplex *beta,
                             accDoubleComplex *C, int ldc);
accblasStatus_t accblasSgemm_64(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int64_t m, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *B,
                                int64_t ldb, const float *beta, float *C, int64_t ldc);
accblasStatus_t accblasDgemm_64(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int64_t m, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *B,
                                int64_t ldb, const double *beta, double *C, int64_t ldc);
accblasStatus_t accblasCgemm_64(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int64_t m, int64_t n, int64_t k,
                                const accComplex *alpha, const accComplex *A, int64_t lda,
                                const accComplex *B, int64_t ldb, const accComplex *beta,
                                accComplex *C, int64_t ldc);
accblasStatus_t accblasZgemm_64(accblasHandle_t handle, accblasOperation_t transa,
                                accblasOperation_t transb, int64_t m, int64_t n, int64_t k,
                                const accDoubleComplex *alpha, const accDoubleComplex *A,
                                int64_t lda, const accDoubleComplex *B, int64_t ldb,
                                const accDoubleComplex *beta, accDoubleComplex *C, int64_t ldc);
accblasStatus_t accblasSgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const float *alpha, const float *const A[], int lda,
                                    const float *const B[], int ldb, const float *beta,
                                    float *const C[], int ldc, int batchCount);
accblasStatus_t accblasDgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const double *alpha, const double *const A[], int lda,
                                    const double *const B[], int ldb, const double *beta,
                                    double *const C[], int ldc, int batchCount);
accblasStatus_t accblasCgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const accComplex *alpha, const accComplex *const A[], int lda,
                                    const accComplex *const B[], int ldb, const accComplex *beta,
                                    accComplex *const C[], int ldc, int batchCount);
accblasStatus_t accblasZgemmBatched(accblasHandle_t handle, accblasOperation_t transa,
                                    accblasOperation_t transb, int m, int n, int k,
                                    const accDoubleComplex *alpha,
                                    const accDoubleComplex *const A[], int lda,
                                    const accDoubleComplex *const B[], int ldb,
                                    const accDoubleComplex *beta, accDoubleComplex *const C[],
                                    int ldc, int batchCount);
accblasStatus_t accblasSgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const float *alpha, const float *A, int lda,
                                           long long strideA, const float *B, int ldb,
                                           long long strideB, const float *beta, float *C, int ldc,
                                           long long strideC, int batchCount);
accblasStatus_t accblasDgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const double *alpha, const double *A, int lda,
                                           long long strideA, const double *B, int ldb,
                                           long long strideB, const double *beta, double *C,
                                           int ldc, long long strideC, int batchCount);
accblasStatus_t accblasCgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const accComplex *alpha, const accComplex *A, int lda,
                                           long long strideA, const accComplex *B, int ldb,
                                           long long strideB, const accComplex *beta, accComplex *C,
                                           int ldc, long long strideC, int batchCount);
accblasStatus_t accblasZgemmStridedBatched(accblasHandle_t handle, accblasOperation_t transa,
                                           accblasOperation_t transb, int m, int n, int k,
                                           const accDoubleComplex *alpha, const accDoubleComplex *A,
                                           int lda, long long strideA, const accDoubleComplex *B,
                                           int ldb, long long strideB, const accDoubleComplex *beta,
                                           accDoubleComplex *C, int ldc, long long strideC,
                                           int batchCount);

/* C = alpha A B + beta C for a symmetric or Hermitian A, or with B A for the right side. */
accblasStatus_t accblasSsymm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const float *alpha, const float *A, int lda,
                             const float *B, int ldb, const float *beta, float *C, int ldc);
accblasStatus_t accblasDsymm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const double *alpha, const double *A, int lda,
                             const double *B, int ldb, const double *beta, double *C, int ldc);
accblasStatus_t accblasCsymm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *B, int ldb, const accComplex *beta, accComplex *C,
                             int ldc);
accblasStatus_t accblasZsymm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const accDoubleComplex *alpha, const accDoubleComplex *A,
                             int lda, const accDoubleComplex *B, int ldb,
                             const accDoubleComplex *beta, accDoubleComplex *C, int ldc);
accblasStatus_t accblasChemm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *B, int ldb, const accComplex *beta, accComplex *C,
                             int ldc);
accblasStatus_t accblasZhemm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             int m, int n, const accDoubleComplex *alpha, const accDoubleComplex *A,
                             int lda, const accDoubleComplex *B, int ldb,
                             const accDoubleComplex *beta, accDoubleComplex *C, int ldc);

/* A triangle of C = alpha op(A) op(A)' + beta C. For complex types, syrk takes ACCBLAS_OP_T and
 * herk, which conjugates, ACCBLAS_OP_C. */
accblasStatus_t accblasSsyrk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const float *alpha,
                             const float *A, int lda, const float *beta, float *C, int ldc);
accblasStatus_t accblasDsyrk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const double *alpha,
                             const double *A, int lda, const double *beta, double *C, int ldc);
accblasStatus_t accblasCsyrk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const accComplex *alpha,
                             const accComplex *A, int lda, const accComplex *beta, accComplex *C,
                             int ldc);
accblasStatus_t accblasZsyrk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const accDoubleComplex *alpha,
                             const accDoubleComplex *A, int lda, const accDoubleComplex *beta,
                             accDoubleComplex *C, int ldc);
accblasStatus_t accblasCherk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const float *alpha,
                             const accComplex *A, int lda, const float *beta, accComplex *C,
                             int ldc);
accblasStatus_t accblasZherk(accblasHandle_t handle, accblasFillMode_t uplo,
                             accblasOperation_t trans, int n, int k, const double *alpha,
                             const accDoubleComplex *A, int lda, const double *beta,
                             accDoubleComplex *C, int ldc);

/* The same with alpha op(A) op(B)' and its transpose, which her2k conjugates. */
accblasStatus_t accblasSsyr2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const float *alpha,
                              const float *A, int lda, const float *B, int ldb, const float *beta,
                              float *C, int ldc);
accblasStatus_t accblasDsyr2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const double *alpha,
                              const double *A, int lda, const double *B, int ldb,
                              const double *beta, double *C, int ldc);
accblasStatus_t accblasCsyr2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const accComplex *alpha,
                              const accComplex *A, int lda, const accComplex *B, int ldb,
                              const accComplex *beta, accComplex *C, int ldc);
accblasStatus_t accblasZsyr2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const accDoubleComplex *alpha,
                              const accDoubleComplex *A, int lda, const accDoubleComplex *B,
                              int ldb, const accDoubleComplex *beta, accDoubleComplex *C, int ldc);
accblasStatus_t accblasCher2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const accComplex *alpha,
                              const accComplex *A, int lda, const accComplex *B, int ldb,
                              const float *beta, accComplex *C, int ldc);
accblasStatus_t accblasZher2k(accblasHandle_t handle, accblasFillMode_t uplo,
                              accblasOperation_t trans, int n, int k, const accDoubleComplex *alpha,
                              const accDoubleComplex *A, int lda, const accDoubleComplex *B,
                              int ldb, const double *beta, accDoubleComplex *C, int ldc);

/* C = alpha op(A) B for a triangular A, or with B op(A) for the right side. C may be B. */
accblasStatus_t accblasStrmm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, const float *B, int ldb,
                             float *C, int ldc);
accblasStatus_t accblasDtrmm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, const double *B,
                             int ldb, double *C, int ldc);
accblasStatus_t accblasCtrmm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const accComplex *alpha, const accComplex *A, int lda,
                             const accComplex *B, int ldb, accComplex *C, int ldc);
accblasStatus_t accblasZtrmm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const accDoubleComplex *alpha, const accDoubleComplex *A, int lda,
                             const accDoubleComplex *B, int ldb, accDoubleComplex *C, int ldc);

/* Solves op(A) X = alpha B for a triangular A, or X op(A) for the right side. X replaces B. */
accblasStatus_t accblasStrsm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, float *B, int ldb);
accblasStatus_t accblasDtrsm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, double *B, int ldb);
accblasStatus_t accblasCtrsm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const accComplex *alpha, const accComplex *A, int lda, accComplex *B,
                             int ldb);
accblasStatus_t accblasZtrsm(accblasHandle_t handle, accblasSideMode_t side, accblasFillMode_t uplo,
                             accblasOperation_t trans, accblasDiagType_t diag, int m, int n,
                             const accDoubleComplex *alpha, const accDoubleComplex *A, int lda,
                             accDoubleComplex *B, int ldb);
accblasStatus_t accblasStrsmBatched(accblasHandle_t handle, accblasSideMode_t side,
                                    accblasFillMode_t uplo, accblasOperation_t trans,
                                    accblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const A[], int lda, float *const B[], int ldb,
                                    int batchCount);
accblasStatus_t accblasDtrsmBatched(accblasHandle_t handle, accblasSideMode_t side,
                                    accblasFillMode_t uplo, accblasOperation_t trans,
                                    accblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const A[], int lda, double *const B[], int ldb,
                                    int batchCount);
accblasStatus_t accblasCtrsmBatched(accblasHandle_t handle, accblasSideMode_t side,
                                    accblasFillMode_t uplo, accblasOperation_t trans,
                                    accblasDiagType_t diag, int m, int n, const accComplex *alpha,
                                    const accComplex *const A[], int lda, accComplex *const B[],
                                    int ldb, int batchCount);
accblasStatus_t accblasZtrsmBatched(accblasHandle_t handle, accblasSideMode_t side,
                                    accblasFillMode_t uplo, accblasOperation_t trans,
                                    accblasDiagType_t diag, int m, int n,
                                    const accDoubleComplex *alpha,
                                    const accDoubleComplex *const A[], int lda,
                                    accDoubleComplex *const B[], int ldb, int batchCount);

/* C = alpha op(A) + beta op(B). C may be an operand that is not transposed and has its ld. */
accblasStatus_t accblasSgeam(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, const float *alpha,
                             const float *A, int lda, const float *beta, const float *B, int ldb,
                             float *C, int ldc);
accblasStatus_t accblasDgeam(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, const double *alpha,
                             const double *A, int lda, const double *beta, const double *B, int ldb,
                             double *C, int ldc);
accblasStatus_t accblasCgeam(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, const accComplex *alpha,
                             const accComplex *A, int lda, const accComplex *beta,
                             const accComplex *B, int ldb, accComplex *C, int ldc);
accblasStatus_t accblasZgeam(accblasHandle_t handle, accblasOperation_t transa,
                             accblasOperation_t transb, int m, int n, const accDoubleComplex *alpha,
                             const accDoubleComplex *A, int lda, const accDoubleComplex *beta,
                             const accDoubleComplex *B, int ldb, accDoubleComplex *C, int ldc);

/* C = diag(x) A, or A diag(x) for the right side. */
accblasStatus_t accblasSdgmm(accblasHandle_t handle, accblasSideMode_t side, int m, int n,
                             const float *A, int lda, const float *x, int incx, float *C, int ldc);
accblasStatus_t accblasDdgmm(accblasHandle_t handle, accblasSideMode_t side, int m, int n,
                             const double *A, int lda, const double *x, int incx, double *C,
                             int ldc);
accblasStatus_t accblasCdgmm(accblasHandle_t handle, accblasSideMode_t side, int m, int n,
                             const accComplex *A, int lda, const accComplex *x, int incx,
                             accComplex *C, int ldc);
accblasStatus_t accblasZdgmm(accblasHandle_t handle, accblasSideMode_t side, int m, int n,
                             const accDoubleComplex *A, int lda, const accDoubleComplex *x,
                             int incx, accDoubleComplex *C, int ldc);
accblasStatus_t accblasSdgmm_64(accblasHandle_t handle, accblasSideMode_t side, int64_t m,
                                int64_t n, const float *A, int64_t lda, const float *x,
                                int64_t incx, float *C, int64_t ldc);
accblasStatus_t accblasDdgmm_64(accblasHandle_t handle, accblasSideMode_t side, int64_t m,
                                int64_t n, const double *A, int64_t lda, const double *x,
                                int64_t incx, double *C, int64_t ldc);
accblasStatus_t accblasCdgmm_64(accblasHandle_t handle, accblasSideMode_t side, int64_t m,
                                int64_t n, const accComplex *A, int64_t lda, const accComplex *x,
                                int64_t incx, accComplex *C, int64_t ldc);
accblasStatus_t accblasZdgmm_64(accblasHandle_t handle, accblasSideMode_t side, int64_t m,
                                int64_t n, const accDoubleComplex *A, int64_t lda,
                                const accDoubleComplex *x, int64_t incx, accDoubleComplex *C,
                                int64_t ldc);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
