/* Part of <acc/sparse.h>: descriptions of vectors and matrices in device memory. The caller
 * destroys each, and keeps owning the memory. A Const form describes memory that is only read. The
 * Get functions give what a description was created with, and the Set functions change it. */
#ifndef ACC_SPARSE_DESCRIPTORS_H
#define ACC_SPARSE_DESCRIPTORS_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A vector of `size` elements, of which `count` are given with their indices. */
accsparseStatus_t accsparseCreateSpVec(accsparseSpVecDescr_t *made, int64_t size, int64_t count,
                                       void *indices, void *values, accsparseIndexType_t indexType,
                                       accsparseIndexBase_t base, accDataType valueType);
accsparseStatus_t accsparseCreateConstSpVec(accsparseConstSpVecDescr_t *made, int64_t size,
                                            int64_t count, const void *indices, const void *values,
                                            accsparseIndexType_t indexType,
                                            accsparseIndexBase_t base, accDataType valueType);
accsparseStatus_t accsparseDestroySpVec(accsparseConstSpVecDescr_t vector);
accsparseStatus_t accsparseSpVecGet(accsparseSpVecDescr_t vector, int64_t *size, int64_t *count,
                                    void **indices, void **values, accsparseIndexType_t *indexType,
                                    accsparseIndexBase_t *base, accDataType *valueType);
accsparseStatus_t accsparseSpVecGetIndexBase(accsparseConstSpVecDescr_t vector,
                                             accsparseIndexBase_t *base);
accsparseStatus_t accsparseSpVecGetValues(accsparseSpVecDescr_t vector, void **values);
accsparseStatus_t accsparseSpVecSetValues(accsparseSpVecDescr_t vector, void *values);

/* A dense vector. */
accsparseStatus_t accsparseCreateDnVec(accsparseDnVecDescr_t *made, int64_t size, void *values,
                                       accDataType valueType);
accsparseStatus_t accsparseCreateConstDnVec(accsparseConstDnVecDescr_t *made, int64_t size,
                                            const void *values, accDataType valueType);
accsparseStatus_t accsparseDestroyDnVec(accsparseConstDnVecDescr_t vector);
accsparseStatus_t accsparseDnVecGet(accsparseDnVecDescr_t vector, int64_t *size, void **values,
                                    accDataType *valueType);
accsparseStatus_t accsparseDnVecGetValues(accsparseDnVecDescr_t vector, void **values);
accsparseStatus_t accsparseDnVecSetValues(accsparseDnVecDescr_t vector, void *values);

/* A dense matrix, stored by rows or by columns that start `ld` elements apart. */
accsparseStatus_t accsparseCreateDnMat(accsparseDnMatDescr_t *made, int64_t rows, int64_t columns,
                                       int64_t ld, void *values, accDataType valueType,
                                       accsparseOrder_t order);
accsparseStatus_t accsparseCreateConstDnMat(accsparseConstDnMatDescr_t *made, int64_t rows,
                                            int64_t columns, int64_t ld, const void *values,
                                            accDataType valueType, accsparseOrder_t order);
accsparseStatus_t accsparseDestroyDnMat(accsparseConstDnMatDescr_t matrix);
accsparseStatus_t accsparseDnMatGet(accsparseDnMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                    int64_t *ld, void **values, accDataType *valueType,
                                    accsparseOrder_t *order);
accsparseStatus_t accsparseDnMatGetValues(accsparseDnMatDescr_t matrix, void **values);
accsparseStatus_t accsparseDnMatSetValues(accsparseDnMatDescr_t matrix, void *values);

/* A sparse matrix of `count` entries, compressed by rows or by columns. `offsets` has where each of
 * those starts, and then where the last one ends. Pointers may be NULL until they are needed. */
accsparseStatus_t accsparseCreateCsr(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *offsets, void *indices, void *values,
                                     accsparseIndexType_t offsetType,
                                     accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                     accDataType valueType);
accsparseStatus_t accsparseCreateConstCsr(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *offsets,
                                          const void *indices, const void *values,
                                          accsparseIndexType_t offsetType,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType);
accsparseStatus_t accsparseCreateCsc(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *offsets, void *indices, void *values,
                                     accsparseIndexType_t offsetType,
                                     accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                     accDataType valueType);
accsparseStatus_t accsparseCreateConstCsc(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *offsets,
                                          const void *indices, const void *values,
                                          accsparseIndexType_t offsetType,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType);
accsparseStatus_t accsparseCsrGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **offsets, void **indices, void **values,
                                  accsparseIndexType_t *offsetType, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType);
accsparseStatus_t accsparseCscGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **offsets, void **indices, void **values,
                                  accsparseIndexType_t *offsetType, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType);
accsparseStatus_t accsparseCsrSetPointers(accsparseSpMatDescr_t matrix, void *offsets,
                                          void *indices, void *values);
accsparseStatus_t accsparseCscSetPointers(accsparseSpMatDescr_t matrix, void *offsets,
                                          void *indices, void *values);

/* The same with a row and a column for each entry, sorted by rows. */
accsparseStatus_t accsparseCreateCoo(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *rowIndices, void *columnIndices,
                                     void *values, accsparseIndexType_t indexType,
                                     accsparseIndexBase_t base, accDataType valueType);
accsparseStatus_t accsparseCreateConstCoo(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *rowIndices,
                                          const void *columnIndices, const void *values,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType);
accsparseStatus_t accsparseCooGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **rowIndices, void **columnIndices,
                                  void **values, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType);
accsparseStatus_t accsparseCooSetPointers(accsparseSpMatDescr_t matrix, void *rowIndices,
                                          void *columnIndices, void *values);

/* For a sparse matrix of any format. The attributes say which triangle a solve uses, and whether
 * its diagonal is taken to be 1. */
accsparseStatus_t accsparseDestroySpMat(accsparseConstSpMatDescr_t matrix);
accsparseStatus_t accsparseSpMatGetSize(accsparseConstSpMatDescr_t matrix, int64_t *rows,
                                        int64_t *columns, int64_t *count);
accsparseStatus_t accsparseSpMatGetFormat(accsparseConstSpMatDescr_t matrix,
                                          accsparseFormat_t *format);
accsparseStatus_t accsparseSpMatGetIndexBase(accsparseConstSpMatDescr_t matrix,
                                             accsparseIndexBase_t *base);
accsparseStatus_t accsparseSpMatGetValues(accsparseSpMatDescr_t matrix, void **values);
accsparseStatus_t accsparseSpMatSetValues(accsparseSpMatDescr_t matrix, void *values);
accsparseStatus_t accsparseSpMatGetAttribute(accsparseConstSpMatDescr_t matrix,
                                             accsparseSpMatAttribute_t attribute, void *value,
                                             size_t bytes);
accsparseStatus_t accsparseSpMatSetAttribute(accsparseSpMatDescr_t matrix,
                                             accsparseSpMatAttribute_t attribute, void *value,
                                             size_t bytes);

/* Make a matrix the first of a batch, for SpMM and SDDMM. Strides count elements. */
accsparseStatus_t accsparseDnMatSetStridedBatch(accsparseDnMatDescr_t matrix, int batchCount,
                                                int64_t stride);
accsparseStatus_t accsparseDnMatGetStridedBatch(accsparseConstDnMatDescr_t matrix, int *batchCount,
                                                int64_t *stride);
accsparseStatus_t accsparseCsrSetStridedBatch(accsparseSpMatDescr_t matrix, int batchCount,
                                              int64_t offsetStride, int64_t entryStride);
accsparseStatus_t accsparseCooSetStridedBatch(accsparseSpMatDescr_t matrix, int batchCount,
                                              int64_t stride);
accsparseStatus_t accsparseSpMatGetStridedBatch(accsparseConstSpMatDescr_t matrix, int *batchCount);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
