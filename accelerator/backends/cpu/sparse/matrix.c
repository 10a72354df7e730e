#include "matrix.h"

accsparseStatus_t matrix_check_description(accsparseMatDescr_t description) {
  REQUIRE(description);
  REQUIRE_OR(ACCSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
             description->type == ACCSPARSE_MATRIX_TYPE_GENERAL);
  return ACCSPARSE_STATUS_SUCCESS;
}

Sparse matrix_of_arrays(int rows, int columns, int count, const int *offsets, const int *indices,
                        accsparseIndexBase_t base, Values values) {
  return (Sparse){.format = ACCSPARSE_FORMAT_CSR,
                  .rows = rows,
                  .columns = columns,
                  .count = count,
                  .outer = indices_of_ints(offsets, base),
                  .inner = indices_of_ints(indices, base),
                  .values = values,
                  .batch_count = 1};
}

Sparse matrix_after(const Sparse *matrix, accsparseOperation_t op) {
  Sparse result = *matrix;
  if (op == ACCSPARSE_OPERATION_NON_TRANSPOSE) return result;
  result.rows = matrix->columns;
  result.columns = matrix->rows;
  result.is_transposed = true;
  result.is_conjugate = op == ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
  return result;
}

static void skip_indices(Indices *indices, int64_t count) {
  if (indices->data)
    indices->data = (char *)indices->data + count * (indices->type == ACCSPARSE_INDEX_32I ? 4 : 8);
}

Sparse matrix_in_batch(Sparse matrix, int index) {
  if (matrix.batch_count == 1) return matrix;
  skip_indices(&matrix.outer, index * matrix.outer_stride);
  skip_indices(&matrix.inner, index * matrix.entry_stride);
  matrix.values.data =
      element_at(matrix.values.type, matrix.values.data, index * matrix.entry_stride);
  return matrix;
}

bool matrix_has_pattern(const Sparse *matrix) {
  return matrix->rows >= 0 && matrix->columns >= 0 && matrix->count >= 0 &&
         (!matrix->count || (matrix->outer.data && matrix->inner.data));
}

bool matrix_is_sound(const Sparse *matrix) {
  int64_t lines = matrix_is_by_columns(matrix) ? matrix->columns : matrix->rows;
  int64_t length = matrix_is_by_columns(matrix) ? matrix->rows : matrix->columns;
  if (!matrix->count) return true;
  if (!indices_are_below(matrix->inner, matrix->count, length)) return false;
  if (matrix->format == ACCSPARSE_FORMAT_COO)
    return indices_are_below(matrix->outer, matrix->count, lines);
  for (int64_t i = 0; i < lines; i++)
    if (indices_get(matrix->outer, i) > indices_get(matrix->outer, i + 1)) return false;
  return indices_get(matrix->outer, 0) == 0 && indices_get(matrix->outer, lines) == matrix->count;
}
