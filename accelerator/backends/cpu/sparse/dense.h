// Dense vectors and matrices.
#pragma once

#include "arrays.h"

struct accsparseDnVecDescr_ {
  int64_t size;
  Values values;
};

struct accsparseDnMatDescr_ {
  int64_t rows, columns, ld;
  accsparseOrder_t order;
  Values values;
  int batch_count;
  int64_t batch_stride;
};

// A dense vector or matrix as a routine sees it: a matrix, after any transposition.
typedef struct {
  int64_t rows, columns, row_step, column_step;
  bool is_conjugate;
  Values values;
  int batch_count;
  int64_t batch_stride;
} Dense;

static inline Dense dense_of_vector(accsparseConstDnVecDescr_t vector) {
  return (Dense){.rows = vector->size,
                 .columns = 1,
                 .row_step = 1,
                 .values = vector->values,
                 .batch_count = 1};
}

static inline Dense dense_of(accsparseConstDnMatDescr_t matrix, accsparseOperation_t op) {
  bool is_plain = op == ACCSPARSE_OPERATION_NON_TRANSPOSE;
  bool is_by_rows = (matrix->order == ACCSPARSE_ORDER_ROW) == is_plain;
  return (Dense){.rows = is_plain ? matrix->rows : matrix->columns,
                 .columns = is_plain ? matrix->columns : matrix->rows,
                 .row_step = is_by_rows ? matrix->ld : 1,
                 .column_step = is_by_rows ? 1 : matrix->ld,
                 .is_conjugate = op == ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE,
                 .values = matrix->values,
                 .batch_count = matrix->batch_count,
                 .batch_stride = matrix->batch_count > 1 ? matrix->batch_stride : 0};
}

static inline Dense dense_plain(accsparseConstDnMatDescr_t matrix) {
  return dense_of(matrix, ACCSPARSE_OPERATION_NON_TRANSPOSE);
}

static inline bool dense_has_data(const Dense *dense) {
  return dense->values.data || !dense->rows || !dense->columns;
}

static inline Dense dense_in_batch(Dense dense, int index) {
  dense.values.data = element_at(dense.values.type, dense.values.data, index * dense.batch_stride);
  return dense;
}

static inline int64_t dense_place(const Dense *dense, int64_t row, int64_t column) {
  return row * dense->row_step + column * dense->column_step;
}

static inline Number dense_get(const Dense *dense, int64_t row, int64_t column) {
  Number value = values_get(dense->values, dense_place(dense, row, column));
  return dense->is_conjugate ? conj(value) : value;
}
