/* Part of <acc/sparse.h>: the routines that take plain arrays, with indices of 32 bits. */
#ifndef ACC_SPARSE_OLDER_H
#define ACC_SPARSE_OLDER_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* What these routines need to know of a matrix. The caller destroys it. It starts as general,
 * lower, not of unit diagonal, and counted from 0. Only the sorts take other types. */
accsparseStatus_t accsparseCreateMatDescr(accsparseMatDescr_t *descr);
accsparseStatus_t accsparseDestroyMatDescr(accsparseMatDescr_t descr);
accsparseStatus_t accsparseSetMatType(accsparseMatDescr_t descr, accsparseMatrixType_t type);
accsparseStatus_t accsparseSetMatFillMode(accsparseMatDescr_t descr, accsparseFillMode_t mode);
accsparseStatus_t accsparseSetMatDiagType(accsparseMatDescr_t descr, accsparseDiagType_t type);
accsparseStatus_t accsparseSetMatIndexBase(accsparseMatDescr_t descr, accsparseIndexBase_t base);
accsparseMatrixType_t accsparseGetMatType(const accsparseMatDescr_t descr);
accsparseFillMode_t accsparseGetMatFillMode(const accsparseMatDescr_t descr);
accsparseDiagType_t accsparseGetMatDiagType(const accsparseMatDescr_t descr);
accsparseIndexBase_t accsparseGetMatIndexBase(const accsparseMatDescr_t descr);

/* Stable sorts of a matrix's indices, in place. `order` is rearranged in the same way; start it as
 * 0, 1, 2 and so on, and then gather the values with it. */
accsparseStatus_t accsparseCreateIdentityPermutation(accsparseHandle_t handle, int count,
                                                     int *order);
accsparseStatus_t accsparseXcoosort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *rows, const int *columns,
                                                  size_t *bytes);
accsparseStatus_t accsparseXcoosortByRow(accsparseHandle_t handle, int m, int n, int count,
                                         int *rows, int *columns, int *order, void *buffer);
accsparseStatus_t accsparseXcoosortByColumn(accsparseHandle_t handle, int m, int n, int count,
                                            int *rows, int *columns, int *order, void *buffer);
accsparseStatus_t accsparseXcsrsort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *offsets, const int *columns,
                                                  size_t *bytes);
accsparseStatus_t accsparseXcsrsort(accsparseHandle_t handle, int m, int n, int count,
                                    const accsparseMatDescr_t descr, const int *offsets,
                                    int *columns, int *order, void *buffer);
accsparseStatus_t accsparseXcscsort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *offsets, const int *rows,
                                                  size_t *bytes);
accsparseStatus_t accsparseXcscsort(accsparseHandle_t handle, int m, int n, int count,
                                    const accsparseMatDescr_t descr, const int *offsets, int *rows,
                                    int *order, void *buffer);

/* Between the sorted row of each entry and the offsets of m rows. */
accsparseStatus_t accsparseXcoo2csr(accsparseHandle_t handle, const int *rows, int count, int m,
                                    int *offsets, accsparseIndexBase_t base);
accsparseStatus_t accsparseXcsr2coo(accsparseHandle_t handle, const int *offsets, int count, int m,
                                    int *rows, accsparseIndexBase_t base);

/* From CSR to CSC, which is also the transpose. ACCSPARSE_ACTION_SYMBOLIC leaves out the values. */
accsparseStatus_t accsparseCsr2cscEx2_bufferSize(accsparseHandle_t handle, int m, int n, int count,
                                                 const void *csrValues, const int *rowOffsets,
                                                 const int *columns, void *cscValues,
                                                 int *columnOffsets, int *rows,
                                                 accDataType valueType, accsparseAction_t action,
                                                 accsparseIndexBase_t base,
                                                 accsparseCsr2CscAlg_t algorithm, size_t *bytes);
accsparseStatus_t accsparseCsr2cscEx2(accsparseHandle_t handle, int m, int n, int count,
                                      const void *csrValues, const int *rowOffsets,
                                      const int *columns, void *cscValues, int *columnOffsets,
                                      int *rows, accDataType valueType, accsparseAction_t action,
                                      accsparseIndexBase_t base, accsparseCsr2CscAlg_t algorithm,
                                      void *buffer);

/* Counts what is not zero in each row or each column of a matrix that is stored by columns. */
accsparseStatus_t accsparseSnnz(accsparseHandle_t handle, accsparseDirection_t direction, int m,
                                int n, const accsparseMatDescr_t descr, const float *A, int lda,
                                int *counts, int *total);
accsparseStatus_t accsparseDnnz(accsparseHandle_t handle, accsparseDirection_t direction, int m,
                                int n, const accsparseMatDescr_t descr, const double *A, int lda,
                                int *counts, int *total);
accsparseStatus_t accsparseCnnz(accsparseHandle_t handle, accsparseDirection_t direction, int m,
                                int n, const accsparseMatDescr_t descr, const accComplex *A,
                                int lda, int *counts, int *total);
accsparseStatus_t accsparseZnnz(accsparseHandle_t handle, accsparseDirection_t direction, int m,
                                int n, const accsparseMatDescr_t descr, const accDoubleComplex *A,
                                int lda, int *counts, int *total);

/* C = alpha A + beta B, for sorted CSR matrices. Xcsrgeam2Nnz comes first, and gives C's offsets
 * and its count. */
accsparseStatus_t accsparseScsrgeam2_bufferSizeExt(
    accsparseHandle_t handle, int m, int n, const float *alpha, const accsparseMatDescr_t descrA,
    int countA, const float *valuesA, const int *offsetsA, const int *columnsA, const float *beta,
    const accsparseMatDescr_t descrB, int countB, const float *valuesB, const int *offsetsB,
    const int *columnsB, const accsparseMatDescr_t descrC, const float *valuesC,
    const int *offsetsC, const int *columnsC, size_t *bytes);
accsparseStatus_t accsparseDcsrgeam2_bufferSizeExt(
    accsparseHandle_t handle, int m, int n, const double *alpha, const accsparseMatDescr_t descrA,
    int countA, const double *valuesA, const int *offsetsA, const int *columnsA, const double *beta,
    const accsparseMatDescr_t descrB, int countB, const double *valuesB, const int *offsetsB,
    const int *columnsB, const accsparseMatDescr_t descrC, const double *valuesC,
    const int *offsetsC, const int *columnsC, size_t *bytes);
accsparseStatus_t accsparseCcsrgeam2_bufferSizeExt(
    accsparseHandle_t handle, int m, int n, const accComplex *alpha,
    const accsparseMatDescr_t descrA, int countA, const accComplex *valuesA, const int *offsetsA,
    const int *columnsA, const accComplex *beta, const accsparseMatDescr_t descrB, int countB,
    const accComplex *valuesB, const int *offsetsB, const int *columnsB,
    const accsparseMatDescr_t descrC, const accComplex *valuesC, const int *offsetsC,
    const int *columnsC, size_t *bytes);
accsparseStatus_t accsparseZcsrgeam2_bufferSizeExt(
    accsparseHandle_t handle, int m, int n, const accDoubleComplex *alpha,
    const accsparseMatDescr_t descrA, int countA, const accDoubleComplex *valuesA,
    const int *offsetsA, const int *columnsA, const accDoubleComplex *beta,
    const accsparseMatDescr_t descrB, int countB, const accDoubleComplex *valuesB,
    const int *offsetsB, const int *columnsB, const accsparseMatDescr_t descrC,
    const accDoubleComplex *valuesC, const int *offsetsC, const int *columnsC, size_t *bytes);
accsparseStatus_t accsparseXcsrgeam2Nnz(accsparseHandle_t handle, int m, int n,
                                        const accsparseMatDescr_t descrA, int countA,
                                        const int *offsetsA, const int *columnsA,
                                        const accsparseMatDescr_t descrB, int countB,
                                        const int *offsetsB, const int *columnsB,
                                        const accsparseMatDescr_t descrC, int *offsetsC,
                                        int *countC, void *buffer);
accsparseStatus_t accsparseScsrgeam2(accsparseHandle_t handle, int m, int n, const float *alpha,
                                     const accsparseMatDescr_t descrA, int countA,
                                     const float *valuesA, const int *offsetsA, const int *columnsA,
                                     const float *beta, const accsparseMatDescr_t descrB,
                                     int countB, const float *valuesB, const int *offsetsB,
                                     const int *columnsB, const accsparseMatDescr_t descrC,
                                     float *valuesC, int *offsetsC, int *columnsC, void *buffer);
accsparseStatus_t accsparseDcsrgeam2(accsparseHandle_t handle, int m, int n, const double *alpha,
                                     const accsparseMatDescr_t descrA, int countA,
                                     const double *valuesA, const int *offsetsA,
                                     const int *columnsA, const double *beta,
                                     const accsparseMatDescr_t descrB, int countB,
                                     const double *valuesB, const int *offsetsB,
                                     const int *columnsB, const accsparseMatDescr_t descrC,
                                     double *valuesC, int *offsetsC, int *columnsC, void *buffer);
accsparseStatus_t
accsparseCcsrgeam2(accsparseHandle_t handle, int m, int n, const accComplex *alpha,
                   const accsparseMatDescr_t descrA, int countA, const accComplex *valuesA,
                   const int *offsetsA, const int *columnsA, const accComplex *beta,
                   const accsparseMatDescr_t descrB, int countB, const accComplex *valuesB,
                   const int *offsetsB, const int *columnsB, const accsparseMatDescr_t descrC,
                   accComplex *valuesC, int *offsetsC, int *columnsC, void *buffer);
accsparseStatus_t
accsparseZcsrgeam2(accsparseHandle_t handle, int m, int n, const accDoubleComplex *alpha,
                   const accsparseMatDescr_t descrA, int countA, const accDoubleComplex *valuesA,
                   const int *offsetsA, const int *columnsA, const accDoubleComplex *beta,
                   const accsparseMatDescr_t descrB, int countB, const accDoubleComplex *valuesB,
                   const int *offsetsB, const int *columnsB, const accsparseMatDescr_t descrC,
                   accDoubleComplex *valuesC, int *offsetsC, int *columnsC, void *buffer);

/* Incomplete LU of a sorted CSR matrix, in place and with no new entries. L has a unit diagonal.
 * Analysis comes first. After it or the factorisation, zeroPivot waits, and gives
 * ACCSPARSE_STATUS_ZERO_PIVOT with the first row whose pivot is missing or zero; otherwise the
 * position is -1. */
accsparseStatus_t accsparseCreateCsrilu02Info(accsparseCsrilu02Info_t *info);
accsparseStatus_t accsparseDestroyCsrilu02Info(accsparseCsrilu02Info_t info);
accsparseStatus_t accsparseScsrilu02_bufferSize(accsparseHandle_t handle, int m, int count,
                                                const accsparseMatDescr_t descr, float *values,
                                                const int *offsets, const int *columns,
                                                accsparseCsrilu02Info_t info, int *bytes);
accsparseStatus_t accsparseDcsrilu02_bufferSize(accsparseHandle_t handle, int m, int count,
                                                const accsparseMatDescr_t descr, double *values,
                                                const int *offsets, const int *columns,
                                                accsparseCsrilu02Info_t info, int *bytes);
accsparseStatus_t accsparseCcsrilu02_bufferSize(accsparseHandle_t handle, int m, int count,
                                                const accsparseMatDescr_t descr, accComplex *values,
                                                const int *offsets, const int *columns,
                                                accsparseCsrilu02Info_t info, int *bytes);
accsparseStatus_t accsparseZcsrilu02_bufferSize(accsparseHandle_t handle, int m, int count,
                                                const accsparseMatDescr_t descr,
                                                accDoubleComplex *values, const int *offsets,
                                                const int *columns, accsparseCsrilu02Info_t info,
                                                int *bytes);
accsparseStatus_t accsparseScsrilu02_analysis(accsparseHandle_t handle, int m, int count,
                                              const accsparseMatDescr_t descr, const float *values,
                                              const int *offsets, const int *columns,
                                              accsparseCsrilu02Info_t info,
                                              accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseDcsrilu02_analysis(accsparseHandle_t handle, int m, int count,
                                              const accsparseMatDescr_t descr, const double *values,
                                              const int *offsets, const int *columns,
                                              accsparseCsrilu02Info_t info,
                                              accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseCcsrilu02_analysis(accsparseHandle_t handle, int m, int count,
                                              const accsparseMatDescr_t descr,
                                              const accComplex *values, const int *offsets,
                                              const int *columns, accsparseCsrilu02Info_t info,
                                              accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseZcsrilu02_analysis(accsparseHandle_t handle, int m, int count,
                                              const accsparseMatDescr_t descr,
                                              const accDoubleComplex *values, const int *offsets,
                                              const int *columns, accsparseCsrilu02Info_t info,
                                              accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseScsrilu02(accsparseHandle_t handle, int m, int count,
                                     const accsparseMatDescr_t descr, float *values,
                                     const int *offsets, const int *columns,
                                     accsparseCsrilu02Info_t info, accsparseSolvePolicy_t policy,
                                     void *buffer);
accsparseStatus_t accsparseDcsrilu02(accsparseHandle_t handle, int m, int count,
                                     const accsparseMatDescr_t descr, double *values,
                                     const int *offsets, const int *columns,
                                     accsparseCsrilu02Info_t info, accsparseSolvePolicy_t policy,
                                     void *buffer);
accsparseStatus_t accsparseCcsrilu02(accsparseHandle_t handle, int m, int count,
                                     const accsparseMatDescr_t descr, accComplex *values,
                                     const int *offsets, const int *columns,
                                     accsparseCsrilu02Info_t info, accsparseSolvePolicy_t policy,
                                     void *buffer);
accsparseStatus_t accsparseZcsrilu02(accsparseHandle_t handle, int m, int count,
                                     const accsparseMatDescr_t descr, accDoubleComplex *values,
                                     const int *offsets, const int *columns,
                                     accsparseCsrilu02Info_t info, accsparseSolvePolicy_t policy,
                                     void *buffer);
accsparseStatus_t accsparseXcsrilu02_zeroPivot(accsparseHandle_t handle,
                                               accsparseCsrilu02Info_t info, int *position);

/* The same for incomplete Cholesky, in the lower triangle. */
accsparseStatus_t accsparseCreateCsric02Info(accsparseCsric02Info_t *info);
accsparseStatus_t accsparseDestroyCsric02Info(accsparseCsric02Info_t info);
accsparseStatus_t accsparseScsric02_bufferSize(accsparseHandle_t handle, int m, int count,
                                               const accsparseMatDescr_t descr, float *values,
                                               const int *offsets, const int *columns,
                                               accsparseCsric02Info_t info, int *bytes);
accsparseStatus_t accsparseDcsric02_bufferSize(accsparseHandle_t handle, int m, int count,
                                               const accsparseMatDescr_t descr, double *values,
                                               const int *offsets, const int *columns,
                                               accsparseCsric02Info_t info, int *bytes);
accsparseStatus_t accsparseCcsric02_bufferSize(accsparseHandle_t handle, int m, int count,
                                               const accsparseMatDescr_t descr, accComplex *values,
                                               const int *offsets, const int *columns,
                                               accsparseCsric02Info_t info, int *bytes);
accsparseStatus_t accsparseZcsric02_bufferSize(accsparseHandle_t handle, int m, int count,
                                               const accsparseMatDescr_t descr,
                                               accDoubleComplex *values, const int *offsets,
                                               const int *columns, accsparseCsric02Info_t info,
                                               int *bytes);
accsparseStatus_t accsparseScsric02_analysis(accsparseHandle_t handle, int m, int count,
                                             const accsparseMatDescr_t descr, const float *values,
                                             const int *offsets, const int *columns,
                                             accsparseCsric02Info_t info,
                                             accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseDcsric02_analysis(accsparseHandle_t handle, int m, int count,
                                             const accsparseMatDescr_t descr, const double *values,
                                             const int *offsets, const int *columns,
                                             accsparseCsric02Info_t info,
                                             accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseCcsric02_analysis(accsparseHandle_t handle, int m, int count,
                                             const accsparseMatDescr_t descr,
                                             const accComplex *values, const int *offsets,
                                             const int *columns, accsparseCsric02Info_t info,
                                             accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseZcsric02_analysis(accsparseHandle_t handle, int m, int count,
                                             const accsparseMatDescr_t descr,
                                             const accDoubleComplex *values, const int *offsets,
                                             const int *columns, accsparseCsric02Info_t info,
                                             accsparseSolvePolicy_t policy, void *buffer);
accsparseStatus_t accsparseScsric02(accsparseHandle_t handle, int m, int count,
                                    const accsparseMatDescr_t descr, float *values,
                                    const int *offsets, const int *columns,
                                    accsparseCsric02Info_t info, accsparseSolvePolicy_t policy,
                                    void *buffer);
accsparseStatus_t accsparseDcsric02(accsparseHandle_t handle, int m, int count,
                                    const accsparseMatDescr_t descr, double *values,
                                    const int *offsets, const int *columns,
                                    accsparseCsric02Info_t info, accsparseSolvePolicy_t policy,
                                    void *buffer);
accsparseStatus_t accsparseCcsric02(accsparseHandle_t handle, int m, int count,
                                    const accsparseMatDescr_t descr, accComplex *values,
                                    const int *offsets, const int *columns,
                                    accsparseCsric02Info_t info, accsparseSolvePolicy_t policy,
                                    void *buffer);
accsparseStatus_t accsparseZcsric02(accsparseHandle_t handle, int m, int count,
                                    const accsparseMatDescr_t descr, accDoubleComplex *values,
                                    const int *offsets, const int *columns,
                                    accsparseCsric02Info_t info, accsparseSolvePolicy_t policy,
                                    void *buffer);
accsparseStatus_t accsparseXcsric02_zeroPivot(accsparseHandle_t handle, accsparseCsric02Info_t info,
                                              int *position);

/* Solve a tridiagonal system of m >= 3 equations for n columns of B, in place. The first element of
 * `lower` and the last of `upper` are 0. */
accsparseStatus_t accsparseSgtsv2_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                const float *lower, const float *diagonal,
                                                const float *upper, const float *B, int ldb,
                                                size_t *bytes);
accsparseStatus_t accsparseDgtsv2_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                const double *lower, const double *diagonal,
                                                const double *upper, const double *B, int ldb,
                                                size_t *bytes);
accsparseStatus_t accsparseCgtsv2_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                const accComplex *lower, const accComplex *diagonal,
                                                const accComplex *upper, const accComplex *B,
                                                int ldb, size_t *bytes);
accsparseStatus_t accsparseZgtsv2_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                const accDoubleComplex *lower,
                                                const accDoubleComplex *diagonal,
                                                const accDoubleComplex *upper,
                                                const accDoubleComplex *B, int ldb, size_t *bytes);
accsparseStatus_t accsparseSgtsv2(accsparseHandle_t handle, int m, int n, const float *lower,
                                  const float *diagonal, const float *upper, float *B, int ldb,
                                  void *buffer);
accsparseStatus_t accsparseDgtsv2(accsparseHandle_t handle, int m, int n, const double *lower,
                                  const double *diagonal, const double *upper, double *B, int ldb,
                                  void *buffer);
accsparseStatus_t accsparseCgtsv2(accsparseHandle_t handle, int m, int n, const accComplex *lower,
                                  const accComplex *diagonal, const accComplex *upper,
                                  accComplex *B, int ldb, void *buffer);
accsparseStatus_t accsparseZgtsv2(accsparseHandle_t handle, int m, int n,
                                  const accDoubleComplex *lower, const accDoubleComplex *diagonal,
                                  const accDoubleComplex *upper, accDoubleComplex *B, int ldb,
                                  void *buffer);
accsparseStatus_t accsparseSgtsv2_nopivot_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                        const float *lower, const float *diagonal,
                                                        const float *upper, const float *B, int ldb,
                                                        size_t *bytes);
accsparseStatus_t accsparseDgtsv2_nopivot_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                        const double *lower, const double *diagonal,
                                                        const double *upper, const double *B,
                                                        int ldb, size_t *bytes);
accsparseStatus_t accsparseCgtsv2_nopivot_bufferSizeExt(
    accsparseHandle_t handle, int m, int n, const accComplex *lower, const accComplex *diagonal,
    const accComplex *upper, const accComplex *B, int ldb, size_t *bytes);
accsparseStatus_t accsparseZgtsv2_nopivot_bufferSizeExt(accsparseHandle_t handle, int m, int n,
                                                        const accDoubleComplex *lower,
                                                        const accDoubleComplex *diagonal,
                                                        const accDoubleComplex *upper,
                                                        const accDoubleComplex *B, int ldb,
                                                        size_t *bytes);
accsparseStatus_t accsparseSgtsv2_nopivot(accsparseHandle_t handle, int m, int n,
                                          const float *lower, const float *diagonal,
                                          const float *upper, float *B, int ldb, void *buffer);
accsparseStatus_t accsparseDgtsv2_nopivot(accsparseHandle_t handle, int m, int n,
                                          const double *lower, const double *diagonal,
                                          const double *upper, double *B, int ldb, void *buffer);
accsparseStatus_t accsparseCgtsv2_nopivot(accsparseHandle_t handle, int m, int n,
                                          const accComplex *lower, const accComplex *diagonal,
                                          const accComplex *upper, accComplex *B, int ldb,
                                          void *buffer);
accsparseStatus_t accsparseZgtsv2_nopivot(accsparseHandle_t handle, int m, int n,
                                          const accDoubleComplex *lower,
                                          const accDoubleComplex *diagonal,
                                          const accDoubleComplex *upper, accDoubleComplex *B,
                                          int ldb, void *buffer);

/* Many systems with one right side each, `stride` elements apart. */
accsparseStatus_t
accsparseSgtsv2StridedBatch_bufferSizeExt(accsparseHandle_t handle, int m, const float *lower,
                                          const float *diagonal, const float *upper, const float *x,
                                          int batchCount, int stride, size_t *bytes);
accsparseStatus_t accsparseDgtsv2StridedBatch_bufferSizeExt(
    accsparseHandle_t handle, int m, const double *lower, const double *diagonal,
    const double *upper, const double *x, int batchCount, int stride, size_t *bytes);
accsparseStatus_t accsparseCgtsv2StridedBatch_bufferSizeExt(
    accsparseHandle_t handle, int m, const accComplex *lower, const accComplex *diagonal,
    const accComplex *upper, const accComplex *x, int batchCount, int stride, size_t *bytes);
accsparseStatus_t accsparseZgtsv2StridedBatch_bufferSizeExt(
    accsparseHandle_t handle, int m, const accDoubleComplex *lower,
    const accDoubleComplex *diagonal, const accDoubleComplex *upper, const accDoubleComplex *x,
    int batchCount, int stride, size_t *bytes);
accsparseStatus_t accsparseSgtsv2StridedBatch(accsparseHandle_t handle, int m, const float *lower,
                                              const float *diagonal, const float *upper, float *x,
                                              int batchCount, int stride, void *buffer);
accsparseStatus_t accsparseDgtsv2StridedBatch(accsparseHandle_t handle, int m, const double *lower,
                                              const double *diagonal, const double *upper,
                                              double *x, int batchCount, int stride, void *buffer);
accsparseStatus_t accsparseCgtsv2StridedBatch(accsparseHandle_t handle, int m,
                                              const accComplex *lower, const accComplex *diagonal,
                                              const accComplex *upper, accComplex *x,
                                              int batchCount, int stride, void *buffer);
accsparseStatus_t accsparseZgtsv2StridedBatch(accsparseHandle_t handle, int m,
                                              const accDoubleComplex *lower,
                                              const accDoubleComplex *diagonal,
                                              const accDoubleComplex *upper, accDoubleComplex *x,
                                              int batchCount, int stride, void *buffer);

/* The same with element i of system j at i * batchCount + j. `algorithm` is from 0 to 2. The
 * diagonals may be overwritten. */
accsparseStatus_t accsparseSgtsvInterleavedBatch_bufferSizeExt(
    accsparseHandle_t handle, int algorithm, int m, const float *lower, const float *diagonal,
    const float *upper, const float *x, int batchCount, size_t *bytes);
accsparseStatus_t accsparseDgtsvInterleavedBatch_bufferSizeExt(
    accsparseHandle_t handle, int algorithm, int m, const double *lower, const double *diagonal,
    const double *upper, const double *x, int batchCount, size_t *bytes);
accsparseStatus_t
accsparseCgtsvInterleavedBatch_bufferSizeExt(accsparseHandle_t handle, int algorithm, int m,
                                             const accComplex *lower, const accComplex *diagonal,
                                             const accComplex *upper, const accComplex *x,
                                             int batchCount, size_t *bytes);
accsparseStatus_t accsparseZgtsvInterleavedBatch_bufferSizeExt(
    accsparseHandle_t handle, int algorithm, int m, const accDoubleComplex *lower,
    const accDoubleComplex *diagonal, const accDoubleComplex *upper, const accDoubleComplex *x,
    int batchCount, size_t *bytes);
accsparseStatus_t accsparseSgtsvInterleavedBatch(accsparseHandle_t handle, int algorithm, int m,
                                                 float *lower, float *diagonal, float *upper,
                                                 float *x, int batchCount, void *buffer);
accsparseStatus_t accsparseDgtsvInterleavedBatch(accsparseHandle_t handle, int algorithm, int m,
                                                 double *lower, double *diagonal, double *upper,
                                                 double *x, int batchCount, void *buffer);
accsparseStatus_t accsparseCgtsvInterleavedBatch(accsparseHandle_t handle, int algorithm, int m,
                                                 accComplex *lower, accComplex *diagonal,
                                                 accComplex *upper, accComplex *x, int batchCount,
                                                 void *buffer);
accsparseStatus_t accsparseZgtsvInterleavedBatch(accsparseHandle_t handle, int algorithm, int m,
                                                 accDoubleComplex *lower,
                                                 accDoubleComplex *diagonal,
                                                 accDoubleComplex *upper, accDoubleComplex *x,
                                                 int batchCount, void *buffer);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
