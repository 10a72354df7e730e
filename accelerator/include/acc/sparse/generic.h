/* Part of <acc/sparse.h>: operations on described vectors and matrices. Factors have the compute
 * type. */
#ifndef ACC_SPARSE_GENERIC_H
#define ACC_SPARSE_GENERIC_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* y = alpha x + beta y. */
accsparseStatus_t accsparseAxpby(accsparseHandle_t handle, const void *alpha,
                                 accsparseConstSpVecDescr_t x, const void *beta,
                                 accsparseDnVecDescr_t y);

/* Copy the elements at x's indices from y to x, or from x to y. */
accsparseStatus_t accsparseGather(accsparseHandle_t handle, accsparseConstDnVecDescr_t y,
                                  accsparseSpVecDescr_t x);
accsparseStatus_t accsparseScatter(accsparseHandle_t handle, accsparseConstSpVecDescr_t x,
                                   accsparseDnVecDescr_t y);

/* At x's indices, x = c x + s y and y = c y - s x. */
accsparseStatus_t accsparseRot(accsparseHandle_t handle, const void *c, const void *s,
                               accsparseSpVecDescr_t x, accsparseDnVecDescr_t y);

/* The sum of op(x) y over the elements. */
accsparseStatus_t accsparseSpVV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opX,
                                           accsparseConstSpVecDescr_t x,
                                           accsparseConstDnVecDescr_t y, const void *result,
                                           accDataType computeType, size_t *bytes);
accsparseStatus_t accsparseSpVV(accsparseHandle_t handle, accsparseOperation_t opX,
                                accsparseConstSpVecDescr_t x, accsparseConstDnVecDescr_t y,
                                void *result, accDataType computeType, void *buffer);

/* y = alpha op(A) x + beta y. */
accsparseStatus_t accsparseSpMV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, const void *beta,
                                           accsparseDnVecDescr_t y, accDataType computeType,
                                           accsparseSpMVAlg_t algorithm, size_t *bytes);
accsparseStatus_t accsparseSpMV_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, const void *beta,
                                           accsparseDnVecDescr_t y, accDataType computeType,
                                           accsparseSpMVAlg_t algorithm, void *buffer);
accsparseStatus_t accsparseSpMV(accsparseHandle_t handle, accsparseOperation_t opA,
                                const void *alpha, accsparseConstSpMatDescr_t A,
                                accsparseConstDnVecDescr_t x, const void *beta,
                                accsparseDnVecDescr_t y, accDataType computeType,
                                accsparseSpMVAlg_t algorithm, void *buffer);

/* C = alpha op(A) op(B) + beta C. In a batch, A or B may be a single matrix. */
accsparseStatus_t accsparseSpMM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, const void *beta,
                                           accsparseDnMatDescr_t C, accDataType computeType,
                                           accsparseSpMMAlg_t algorithm, size_t *bytes);
accsparseStatus_t accsparseSpMM_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, const void *beta,
                                           accsparseDnMatDescr_t C, accDataType computeType,
                                           accsparseSpMMAlg_t algorithm, void *buffer);
accsparseStatus_t accsparseSpMM(accsparseHandle_t handle, accsparseOperation_t opA,
                                accsparseOperation_t opB, const void *alpha,
                                accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                const void *beta, accsparseDnMatDescr_t C, accDataType computeType,
                                accsparseSpMMAlg_t algorithm, void *buffer);

/* The same for dense A and B, only at the entries that C has. */
accsparseStatus_t accsparseSDDMM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                            accsparseOperation_t opB, const void *alpha,
                                            accsparseConstDnMatDescr_t A,
                                            accsparseConstDnMatDescr_t B, const void *beta,
                                            accsparseSpMatDescr_t C, accDataType computeType,
                                            accsparseSDDMMAlg_t algorithm, size_t *bytes);
accsparseStatus_t accsparseSDDMM_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                            accsparseOperation_t opB, const void *alpha,
                                            accsparseConstDnMatDescr_t A,
                                            accsparseConstDnMatDescr_t B, const void *beta,
                                            accsparseSpMatDescr_t C, accDataType computeType,
                                            accsparseSDDMMAlg_t algorithm, void *buffer);
accsparseStatus_t accsparseSDDMM(accsparseHandle_t handle, accsparseOperation_t opA,
                                 accsparseOperation_t opB, const void *alpha,
                                 accsparseConstDnMatDescr_t A, accsparseConstDnMatDescr_t B,
                                 const void *beta, accsparseSpMatDescr_t C, accDataType computeType,
                                 accsparseSDDMMAlg_t algorithm, void *buffer);

/* C = alpha A B + beta C for three CSR matrices; with a beta that is not 0, C must have the entries
 * of A B. Call workEstimation and then compute twice each: with a NULL buffer for its size, and
 * then with the buffer. accsparseSpMatGetSize then has C's count. Give C its arrays, and call copy.
 * Each row comes out sorted. */
accsparseStatus_t accsparseSpGEMM_createDescr(accsparseSpGEMMDescr_t *product);
accsparseStatus_t accsparseSpGEMM_destroyDescr(accsparseSpGEMMDescr_t product);
accsparseStatus_t accsparseSpGEMM_workEstimation(
    accsparseHandle_t handle, accsparseOperation_t opA, accsparseOperation_t opB, const void *alpha,
    accsparseConstSpMatDescr_t A, accsparseConstSpMatDescr_t B, const void *beta,
    accsparseSpMatDescr_t C, accDataType computeType, accsparseSpGEMMAlg_t algorithm,
    accsparseSpGEMMDescr_t product, size_t *bytes, void *buffer);
accsparseStatus_t
accsparseSpGEMM_compute(accsparseHandle_t handle, accsparseOperation_t opA,
                        accsparseOperation_t opB, const void *alpha, accsparseConstSpMatDescr_t A,
                        accsparseConstSpMatDescr_t B, const void *beta, accsparseSpMatDescr_t C,
                        accDataType computeType, accsparseSpGEMMAlg_t algorithm,
                        accsparseSpGEMMDescr_t product, size_t *bytes, void *buffer);
accsparseStatus_t accsparseSpGEMM_copy(accsparseHandle_t handle, accsparseOperation_t opA,
                                       accsparseOperation_t opB, const void *alpha,
                                       accsparseConstSpMatDescr_t A, accsparseConstSpMatDescr_t B,
                                       const void *beta, accsparseSpMatDescr_t C,
                                       accDataType computeType, accsparseSpGEMMAlg_t algorithm,
                                       accsparseSpGEMMDescr_t product);

/* Solves op(A) y = alpha x with the triangle of A that its attributes name. Call analysis before
 * solve, and again if A changes. */
accsparseStatus_t accsparseSpSV_createDescr(accsparseSpSVDescr_t *solve);
accsparseStatus_t accsparseSpSV_destroyDescr(accsparseSpSVDescr_t solve);
accsparseStatus_t accsparseSpSV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                           accDataType computeType, accsparseSpSVAlg_t algorithm,
                                           accsparseSpSVDescr_t solve, size_t *bytes);
accsparseStatus_t accsparseSpSV_analysis(accsparseHandle_t handle, accsparseOperation_t opA,
                                         const void *alpha, accsparseConstSpMatDescr_t A,
                                         accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                         accDataType computeType, accsparseSpSVAlg_t algorithm,
                                         accsparseSpSVDescr_t solve, void *buffer);
accsparseStatus_t accsparseSpSV_solve(accsparseHandle_t handle, accsparseOperation_t opA,
                                      const void *alpha, accsparseConstSpMatDescr_t A,
                                      accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                      accDataType computeType, accsparseSpSVAlg_t algorithm,
                                      accsparseSpSVDescr_t solve);

/* The same for op(A) C = alpha op(B). */
accsparseStatus_t accsparseSpSM_createDescr(accsparseSpSMDescr_t *solve);
accsparseStatus_t accsparseSpSM_destroyDescr(accsparseSpSMDescr_t solve);
accsparseStatus_t accsparseSpSM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, accsparseDnMatDescr_t C,
                                           accDataType computeType, accsparseSpSMAlg_t algorithm,
                                           accsparseSpSMDescr_t solve, size_t *bytes);
accsparseStatus_t accsparseSpSM_analysis(accsparseHandle_t handle, accsparseOperation_t opA,
                                         accsparseOperation_t opB, const void *alpha,
                                         accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                         accsparseDnMatDescr_t C, accDataType computeType,
                                         accsparseSpSMAlg_t algorithm, accsparseSpSMDescr_t solve,
                                         void *buffer);
accsparseStatus_t accsparseSpSM_solve(accsparseHandle_t handle, accsparseOperation_t opA,
                                      accsparseOperation_t opB, const void *alpha,
                                      accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                      accsparseDnMatDescr_t C, accDataType computeType,
                                      accsparseSpSMAlg_t algorithm, accsparseSpSMDescr_t solve);

/* Writes every element of `to`. */
accsparseStatus_t accsparseSparseToDense_bufferSize(accsparseHandle_t handle,
                                                    accsparseConstSpMatDescr_t from,
                                                    accsparseDnMatDescr_t to,
                                                    accsparseSparseToDenseAlg_t algorithm,
                                                    size_t *bytes);
accsparseStatus_t accsparseSparseToDense(accsparseHandle_t handle, accsparseConstSpMatDescr_t from,
                                         accsparseDnMatDescr_t to,
                                         accsparseSparseToDenseAlg_t algorithm, void *buffer);

/* After analysis, which writes any offsets, accsparseSpMatGetSize has the count of `to`. Give it
 * its arrays, and call convert. */
accsparseStatus_t accsparseDenseToSparse_bufferSize(accsparseHandle_t handle,
                                                    accsparseConstDnMatDescr_t from,
                                                    accsparseSpMatDescr_t to,
                                                    accsparseDenseToSparseAlg_t algorithm,
                                                    size_t *bytes);
accsparseStatus_t accsparseDenseToSparse_analysis(accsparseHandle_t handle,
                                                  accsparseConstDnMatDescr_t from,
                                                  accsparseSpMatDescr_t to,
                                                  accsparseDenseToSparseAlg_t algorithm,
                                                  void *buffer);
accsparseStatus_t accsparseDenseToSparse_convert(accsparseHandle_t handle,
                                                 accsparseConstDnMatDescr_t from,
                                                 accsparseSpMatDescr_t to,
                                                 accsparseDenseToSparseAlg_t algorithm,
                                                 void *buffer);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
