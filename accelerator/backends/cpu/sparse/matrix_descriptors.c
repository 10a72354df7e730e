// Descriptions of sparse matrices.
#include "descriptor.h"
#include "matrix.h"

static accsparseStatus_t create(accsparseConstSpMatDescr_t *made, accsparseFormat_t format,
                                int64_t rows, int64_t columns, int64_t count, Indices outer,
                                Indices inner, Values values) {
  REQUIRE(rows >= 0 && columns >= 0 && count >= 0 && indices_are_valid(outer) &&
          indices_are_valid(inner));
  REQUIRE(inner.type == ACCSPARSE_INDEX_64I || (fits_int(rows) && fits_int(columns)));
  REQUIRE(outer.type == ACCSPARSE_INDEX_64I || format == ACCSPARSE_FORMAT_COO || fits_int(count));
  REQUIRE_SUPPORT(element_size(values.type));
  Sparse matrix = {.format = format,
                   .rows = rows,
                   .columns = columns,
                   .count = count,
                   .outer = outer,
                   .inner = inner,
                   .values = values,
                   .batch_count = 1};
  return MAKE(made, matrix);
}

static accsparseStatus_t set_pointers(Sparse *matrix, accsparseFormat_t format, void *outer,
                                      void *inner, void *values) {
  REQUIRE(matrix && matrix->format == format);
  matrix->outer.data = outer;
  matrix->inner.data = inner;
  matrix->values.data = values;
  return ACCSPARSE_STATUS_SUCCESS;
}

static accsparseStatus_t set_batch(Sparse *matrix, accsparseFormat_t format, int count,
                                   int64_t outer_stride, int64_t entry_stride) {
  REQUIRE(matrix && matrix->format == format && count >= 1 && outer_stride >= 0 &&
          entry_stride >= 0);
  matrix->batch_count = count;
  matrix->outer_stride = outer_stride;
  matrix->entry_stride = entry_stride;
  return ACCSPARSE_STATUS_SUCCESS;
}

// ---- CSR and CSC ----

accsparseStatus_t accsparseCreateConstCsr(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *offsets,
                                          const void *indices, const void *values,
                                          accsparseIndexType_t offsetType,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType) {
  return create(made, ACCSPARSE_FORMAT_CSR, rows, columns, count,
                (Indices){offsetType, base, (void *)offsets},
                (Indices){indexType, base, (void *)indices}, (Values){valueType, (void *)values});
}

accsparseStatus_t accsparseCreateCsr(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *offsets, void *indices, void *values,
                                     accsparseIndexType_t offsetType,
                                     accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                     accDataType valueType) {
  return accsparseCreateConstCsr((accsparseConstSpMatDescr_t *)made, rows, columns, count, offsets,
                                 indices, values, offsetType, indexType, base, valueType);
}

accsparseStatus_t accsparseCreateConstCsc(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *offsets,
                                          const void *indices, const void *values,
                                          accsparseIndexType_t offsetType,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType) {
  return create(made, ACCSPARSE_FORMAT_CSC, rows, columns, count,
                (Indices){offsetType, base, (void *)offsets},
                (Indices){indexType, base, (void *)indices}, (Values){valueType, (void *)values});
}

accsparseStatus_t accsparseCreateCsc(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *offsets, void *indices, void *values,
                                     accsparseIndexType_t offsetType,
                                     accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                     accDataType valueType) {
  return accsparseCreateConstCsc((accsparseConstSpMatDescr_t *)made, rows, columns, count, offsets,
                                 indices, values, offsetType, indexType, base, valueType);
}

accsparseStatus_t accsparseCsrGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **offsets, void **indices, void **values,
                                  accsparseIndexType_t *offsetType, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType) {
  REQUIRE(matrix && matrix->format == ACCSPARSE_FORMAT_CSR);
  GIVE(rows, matrix->rows);
  GIVE(columns, matrix->columns);
  GIVE(count, matrix->count);
  GIVE(offsets, matrix->outer.data);
  GIVE(indices, matrix->inner.data);
  GIVE(values, matrix->values.data);
  GIVE(offsetType, matrix->outer.type);
  GIVE(indexType, matrix->inner.type);
  GIVE(base, matrix->inner.base);
  GIVE(valueType, matrix->values.type);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseCscGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **offsets, void **indices, void **values,
                                  accsparseIndexType_t *offsetType, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType) {
  REQUIRE(matrix && matrix->format == ACCSPARSE_FORMAT_CSC);
  Sparse alike = *matrix;
  alike.format = ACCSPARSE_FORMAT_CSR;
  return accsparseCsrGet(&alike, rows, columns, count, offsets, indices, values, offsetType,
                         indexType, base, valueType);
}

accsparseStatus_t accsparseCsrSetPointers(accsparseSpMatDescr_t matrix, void *offsets,
                                          void *indices, void *values) {
  return set_pointers(matrix, ACCSPARSE_FORMAT_CSR, offsets, indices, values);
}

accsparseStatus_t accsparseCscSetPointers(accsparseSpMatDescr_t matrix, void *offsets,
                                          void *indices, void *values) {
  return set_pointers(matrix, ACCSPARSE_FORMAT_CSC, offsets, indices, values);
}

accsparseStatus_t accsparseCsrSetStridedBatch(accsparseSpMatDescr_t matrix, int batchCount,
                                              int64_t offsetStride, int64_t entryStride) {
  return set_batch(matrix, ACCSPARSE_FORMAT_CSR, batchCount, offsetStride, entryStride);
}

// ---- COO ----

accsparseStatus_t accsparseCreateConstCoo(accsparseConstSpMatDescr_t *made, int64_t rows,
                                          int64_t columns, int64_t count, const void *rowIndices,
                                          const void *columnIndices, const void *values,
                                          accsparseIndexType_t indexType, accsparseIndexBase_t base,
                                          accDataType valueType) {
  return create(made, ACCSPARSE_FORMAT_COO, rows, columns, count,
                (Indices){indexType, base, (void *)rowIndices},
                (Indices){indexType, base, (void *)columnIndices},
                (Values){valueType, (void *)values});
}

accsparseStatus_t accsparseCreateCoo(accsparseSpMatDescr_t *made, int64_t rows, int64_t columns,
                                     int64_t count, void *rowIndices, void *columnIndices,
                                     void *values, accsparseIndexType_t indexType,
                                     accsparseIndexBase_t base, accDataType valueType) {
  return accsparseCreateConstCoo((accsparseConstSpMatDescr_t *)made, rows, columns, count,
                                 rowIndices, columnIndices, values, indexType, base, valueType);
}

accsparseStatus_t accsparseCooGet(accsparseSpMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                  int64_t *count, void **rowIndices, void **columnIndices,
                                  void **values, accsparseIndexType_t *indexType,
                                  accsparseIndexBase_t *base, accDataType *valueType) {
  REQUIRE(matrix && matrix->format == ACCSPARSE_FORMAT_COO);
  Sparse alike = *matrix;
  alike.format = ACCSPARSE_FORMAT_CSR;
  return accsparseCsrGet(&alike, rows, columns, count, rowIndices, columnIndices, values, indexType,
                         indexType, base, valueType);
}

accsparseStatus_t accsparseCooSetPointers(accsparseSpMatDescr_t matrix, void *rowIndices,
                                          void *columnIndices, void *values) {
  return set_pointers(matrix, ACCSPARSE_FORMAT_COO, rowIndices, columnIndices, values);
}

accsparseStatus_t accsparseCooSetStridedBatch(accsparseSpMatDescr_t matrix, int batchCount,
                                              int64_t stride) {
  return set_batch(matrix, ACCSPARSE_FORMAT_COO, batchCount, stride, stride);
}

// ---- Any format ----

accsparseStatus_t accsparseDestroySpMat(accsparseConstSpMatDescr_t matrix) {
  return descriptor_destroy(matrix);
}

accsparseStatus_t accsparseSpMatGetSize(accsparseConstSpMatDescr_t matrix, int64_t *rows,
                                        int64_t *columns, int64_t *count) {
  REQUIRE(matrix);
  GIVE(rows, matrix->rows);
  GIVE(columns, matrix->columns);
  GIVE(count, matrix->count);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatGetFormat(accsparseConstSpMatDescr_t matrix,
                                          accsparseFormat_t *format) {
  REQUIRE(matrix);
  GIVE(format, matrix->format);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatGetIndexBase(accsparseConstSpMatDescr_t matrix,
                                             accsparseIndexBase_t *base) {
  REQUIRE(matrix);
  GIVE(base, matrix->inner.base);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatGetValues(accsparseSpMatDescr_t matrix, void **values) {
  REQUIRE(matrix);
  GIVE(values, matrix->values.data);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatSetValues(accsparseSpMatDescr_t matrix, void *values) {
  REQUIRE(matrix && values);
  matrix->values.data = values;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatGetStridedBatch(accsparseConstSpMatDescr_t matrix,
                                                int *batchCount) {
  REQUIRE(matrix);
  GIVE(batchCount, matrix->batch_count);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatGetAttribute(accsparseConstSpMatDescr_t matrix,
                                             accsparseSpMatAttribute_t attribute, void *value,
                                             size_t bytes) {
  REQUIRE(matrix && value && bytes == sizeof(unsigned) &&
          (unsigned)attribute <= ACCSPARSE_SPMAT_DIAG_TYPE);
  *(unsigned *)value = attribute == ACCSPARSE_SPMAT_FILL_MODE ? (unsigned)matrix->fill_mode
                                                              : (unsigned)matrix->diagonal;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpMatSetAttribute(accsparseSpMatDescr_t matrix,
                                             accsparseSpMatAttribute_t attribute, void *value,
                                             size_t bytes) {
  REQUIRE(matrix && value && bytes == sizeof(unsigned) &&
          (unsigned)attribute <= ACCSPARSE_SPMAT_DIAG_TYPE);
  unsigned given = *(unsigned *)value;
  REQUIRE(given <= 1); // Each has two values.
  if (attribute == ACCSPARSE_SPMAT_FILL_MODE)
    matrix->fill_mode = (accsparseFillMode_t)given;
  else
    matrix->diagonal = (accsparseDiagType_t)given;
  return ACCSPARSE_STATUS_SUCCESS;
}

// ---- The older routines' description ----

accsparseStatus_t accsparseCreateMatDescr(accsparseMatDescr_t *descr) {
  struct accsparseMatDescr_ general = {0};
  return MAKE(descr, general);
}

accsparseStatus_t accsparseDestroyMatDescr(accsparseMatDescr_t descr) {
  return descriptor_destroy(descr);
}

accsparseStatus_t accsparseSetMatType(accsparseMatDescr_t descr, accsparseMatrixType_t type) {
  REQUIRE(descr && (unsigned)type <= ACCSPARSE_MATRIX_TYPE_TRIANGULAR);
  descr->type = type;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseMatrixType_t accsparseGetMatType(const accsparseMatDescr_t descr) {
  return descr ? descr->type : ACCSPARSE_MATRIX_TYPE_GENERAL;
}

accsparseStatus_t accsparseSetMatFillMode(accsparseMatDescr_t descr, accsparseFillMode_t mode) {
  REQUIRE(descr && (unsigned)mode <= ACCSPARSE_FILL_MODE_UPPER);
  descr->fill_mode = mode;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseFillMode_t accsparseGetMatFillMode(const accsparseMatDescr_t descr) {
  return descr ? descr->fill_mode : ACCSPARSE_FILL_MODE_LOWER;
}

accsparseStatus_t accsparseSetMatDiagType(accsparseMatDescr_t descr, accsparseDiagType_t type) {
  REQUIRE(descr && (unsigned)type <= ACCSPARSE_DIAG_TYPE_UNIT);
  descr->diagonal = type;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseDiagType_t accsparseGetMatDiagType(const accsparseMatDescr_t descr) {
  return descr ? descr->diagonal : ACCSPARSE_DIAG_TYPE_NON_UNIT;
}

accsparseStatus_t accsparseSetMatIndexBase(accsparseMatDescr_t descr, accsparseIndexBase_t base) {
  REQUIRE(descr && (unsigned)base <= ACCSPARSE_INDEX_BASE_ONE);
  descr->base = base;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseIndexBase_t accsparseGetMatIndexBase(const accsparseMatDescr_t descr) {
  return descr ? descr->base : ACCSPARSE_INDEX_BASE_ZERO;
}
