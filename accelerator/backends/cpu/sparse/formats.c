// From one sparse format to another.
#include "rows.h"

typedef struct {
  Sparse from, to;
} Call;

// `to` is CSR. Its columns and its values are written only if it has the arrays.
static accError_t run_compress(const void *record) {
  const Call *call = record;
  const Sparse *to = &call->to;
  SCRATCH_ROWS rows = {0};
  TRY(rows_make(&call->from, &rows));
  for (int64_t row = 0; row <= to->rows; row++) indices_set(to->outer, row, rows.starts[row]);
  for (int64_t i = 0; i < to->count; i++) {
    if (to->inner.data) indices_set(to->inner, i, rows.cells[i].column);
    if (to->values.data) values_copy(to->values, i, call->from.values, rows.cells[i].place);
  }
  return accSuccess;
}

// An offset that is out of range ends the work there.
static accError_t run_expand(const void *record) {
  const Call *call = record;
  for (int64_t row = 0; row < call->from.rows && call->from.count; row++) {
    int64_t start = indices_get(call->from.outer, row),
            end = indices_get(call->from.outer, row + 1);
    EXPECT(start >= 0 && end <= call->from.count);
    for (int64_t i = start; i < end; i++) indices_set(call->to.outer, i, row);
  }
  return accSuccess;
}

// The arguments of a conversion from COO to CSR rows. Neither direction is given the columns, so
// the row indices stand in for them, in a square matrix.
static Call with_rows(const int *rows, const int *offsets, int count, int m,
                      accsparseIndexBase_t base) {
  Call call = {matrix_of_arrays(m, m, count, rows, rows, base, (Values){0}),
               matrix_of_arrays(m, m, count, offsets, NULL, base, (Values){0})};
  call.from.format = ACCSPARSE_FORMAT_COO;
  return call;
}

accsparseStatus_t accsparseXcoo2csr(accsparseHandle_t handle, const int *rows, int count, int m,
                                    int *offsets, accsparseIndexBase_t base) {
  REQUIRE_HANDLE(handle);
  Call call = with_rows(rows, offsets, count, m, base);
  REQUIRE(is_base(base) && matrix_has_pattern(&call.from) && offsets);
  return SUBMIT(handle, run_compress, call);
}

accsparseStatus_t accsparseXcsr2coo(accsparseHandle_t handle, const int *offsets, int count, int m,
                                    int *rows, accsparseIndexBase_t base) {
  REQUIRE_HANDLE(handle);
  Call reverse = with_rows(rows, offsets, count, m, base), call = {reverse.to, reverse.from};
  REQUIRE(is_base(base) && matrix_has_pattern(&call.to) && offsets);
  return SUBMIT(handle, run_expand, call);
}

accsparseStatus_t accsparseCsr2cscEx2_bufferSize(accsparseHandle_t handle, int m, int n, int count,
                                                 const void *csrValues, const int *rowOffsets,
                                                 const int *columns, void *cscValues,
                                                 int *columnOffsets, int *rows,
                                                 accDataType valueType, accsparseAction_t action,
                                                 accsparseIndexBase_t base,
                                                 accsparseCsr2CscAlg_t algorithm, size_t *bytes) {
  (void)m, (void)n, (void)count, (void)csrValues, (void)rowOffsets, (void)columns, (void)cscValues,
      (void)columnOffsets, (void)rows, (void)valueType, (void)action, (void)base, (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseCsr2cscEx2(accsparseHandle_t handle, int m, int n, int count,
                                      const void *csrValues, const int *rowOffsets,
                                      const int *columns, void *cscValues, int *columnOffsets,
                                      int *rows, accDataType valueType, accsparseAction_t action,
                                      accsparseIndexBase_t base, accsparseCsr2CscAlg_t algorithm,
                                      void *buffer) {
  (void)algorithm, (void)buffer;
  REQUIRE_HANDLE(handle);
  bool has_values = action == ACCSPARSE_ACTION_NUMERIC;
  Sparse given = matrix_of_arrays(m, n, count, rowOffsets, columns, base,
                                  (Values){valueType, (void *)csrValues});
  Call call = {matrix_after(&given, ACCSPARSE_OPERATION_TRANSPOSE),
               matrix_of_arrays(n, m, count, columnOffsets, rows, base,
                                (Values){valueType, has_values ? cscValues : NULL})};
  REQUIRE((unsigned)action <= ACCSPARSE_ACTION_NUMERIC && is_base(base) && columnOffsets);
  REQUIRE(has_values ? matrix_has_data(&given) && matrix_has_data(&call.to)
                     : matrix_has_pattern(&given) && matrix_has_pattern(&call.to));
  REQUIRE_SUPPORT(element_size(valueType));
  return SUBMIT(handle, run_compress, call);
}
