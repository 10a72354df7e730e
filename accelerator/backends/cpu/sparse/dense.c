// Descriptions of dense vectors and matrices.
#include "dense.h"

#include "descriptor.h"

accsparseStatus_t accsparseCreateConstDnVec(accsparseConstDnVecDescr_t *made, int64_t size,
                                            const void *values, accDataType valueType) {
  REQUIRE(size >= 0);
  REQUIRE_SUPPORT(element_size(valueType));
  struct accsparseDnVecDescr_ vector = {size, {valueType, (void *)values}};
  return MAKE(made, vector);
}

accsparseStatus_t accsparseCreateDnVec(accsparseDnVecDescr_t *made, int64_t size, void *values,
                                       accDataType valueType) {
  return accsparseCreateConstDnVec((accsparseConstDnVecDescr_t *)made, size, values, valueType);
}

accsparseStatus_t accsparseDestroyDnVec(accsparseConstDnVecDescr_t vector) {
  return descriptor_destroy(vector);
}

accsparseStatus_t accsparseDnVecGet(accsparseDnVecDescr_t vector, int64_t *size, void **values,
                                    accDataType *valueType) {
  REQUIRE(vector);
  GIVE(size, vector->size);
  GIVE(values, vector->values.data);
  GIVE(valueType, vector->values.type);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnVecGetValues(accsparseDnVecDescr_t vector, void **values) {
  REQUIRE(vector);
  GIVE(values, vector->values.data);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnVecSetValues(accsparseDnVecDescr_t vector, void *values) {
  REQUIRE(vector && values);
  vector->values.data = values;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseCreateConstDnMat(accsparseConstDnMatDescr_t *made, int64_t rows,
                                            int64_t columns, int64_t ld, const void *values,
                                            accDataType valueType, accsparseOrder_t order) {
  REQUIRE(rows >= 0 && columns >= 0 &&
          (order == ACCSPARSE_ORDER_ROW || order == ACCSPARSE_ORDER_COL));
  REQUIRE(ld >= (order == ACCSPARSE_ORDER_ROW ? columns : rows));
  REQUIRE_SUPPORT(element_size(valueType));
  struct accsparseDnMatDescr_ matrix = {rows, columns, ld, order, {valueType, (void *)values},
                                        1,    0};
  return MAKE(made, matrix);
}

accsparseStatus_t accsparseCreateDnMat(accsparseDnMatDescr_t *made, int64_t rows, int64_t columns,
                                       int64_t ld, void *values, accDataType valueType,
                                       accsparseOrder_t order) {
  return accsparseCreateConstDnMat((accsparseConstDnMatDescr_t *)made, rows, columns, ld, values,
                                   valueType, order);
}

accsparseStatus_t accsparseDestroyDnMat(accsparseConstDnMatDescr_t matrix) {
  return descriptor_destroy(matrix);
}

accsparseStatus_t accsparseDnMatGet(accsparseDnMatDescr_t matrix, int64_t *rows, int64_t *columns,
                                    int64_t *ld, void **values, accDataType *valueType,
                                    accsparseOrder_t *order) {
  REQUIRE(matrix);
  GIVE(rows, matrix->rows);
  GIVE(columns, matrix->columns);
  GIVE(ld, matrix->ld);
  GIVE(values, matrix->values.data);
  GIVE(valueType, matrix->values.type);
  GIVE(order, matrix->order);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnMatGetValues(accsparseDnMatDescr_t matrix, void **values) {
  REQUIRE(matrix);
  GIVE(values, matrix->values.data);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnMatSetValues(accsparseDnMatDescr_t matrix, void *values) {
  REQUIRE(matrix && values);
  matrix->values.data = values;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnMatSetStridedBatch(accsparseDnMatDescr_t matrix, int batchCount,
                                                int64_t stride) {
  REQUIRE(matrix && batchCount >= 1 && stride >= 0);
  matrix->batch_count = batchCount;
  matrix->batch_stride = stride;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseDnMatGetStridedBatch(accsparseConstDnMatDescr_t matrix, int *batchCount,
                                                int64_t *stride) {
  REQUIRE(matrix);
  GIVE(batchCount, matrix->batch_count);
  GIVE(stride, matrix->batch_stride);
  return ACCSPARSE_STATUS_SUCCESS;
}
