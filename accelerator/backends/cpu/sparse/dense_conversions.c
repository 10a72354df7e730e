// Between sparse and dense matrices.
#include "dense.h"
#include "matrix.h"

typedef struct {
  Dense dense;
  Sparse sparse;
  int64_t *count; // If this is given, only offsets are written.
} Call;

static accError_t run_to_dense(const void *record) {
  const Call *call = record;
  const Dense *to = &call->dense;
  EXPECT(matrix_is_sound(&call->sparse));
  bool is_by_rows = to->column_step == 1 && to->columns <= to->row_step;
  size_t line_bytes =
      (size_t)((is_by_rows ? to->columns : to->rows) * element_size(to->values.type));
  for (int64_t line = 0; line_bytes && line < (is_by_rows ? to->rows : to->columns); line++)
    memset(element_at(to->values.type, to->values.data,
                      line * (is_by_rows ? to->row_step : to->column_step)),
           0, line_bytes);
  EACH_ENTRY (entry, &call->sparse)
    values_copy(to->values, dense_place(to, entry.row, entry.column), call->sparse.values,
                entry.place);
  return accSuccess;
}

static Dense transposed(Dense dense) {
  return (Dense){.rows = dense.columns,
                 .columns = dense.rows,
                 .row_step = dense.column_step,
                 .column_step = dense.row_step,
                 .values = dense.values};
}

static accError_t run_to_sparse(const void *record) {
  const Call *call = record;
  const Sparse *to = &call->sparse;
  Dense from = matrix_is_by_columns(to) ? transposed(call->dense) : call->dense;
  bool is_coo = to->format == ACCSPARSE_FORMAT_COO, has_offsets = !is_coo && to->outer.data;
  int64_t count = 0;
  if (has_offsets) indices_set(to->outer, 0, 0);
  for (int64_t i = 0; i < from.rows; i++) {
    for (int64_t j = 0; j < from.columns; j++) {
      if (dense_get(&from, i, j) == 0) continue;
      int64_t place = count++;
      if (call->count) continue;
      EXPECT(place < to->count);
      if (is_coo) indices_set(to->outer, place, i);
      indices_set(to->inner, place, j);
      values_copy(to->values, place, from.values, dense_place(&from, i, j));
    }
    if (has_offsets) indices_set(to->outer, i + 1, count);
  }
  if (call->count) *call->count = count;
  return accSuccess;
}

static accsparseStatus_t submit(accsparseHandle_t handle, accError_t (*work)(const void *),
                                accsparseConstDnMatDescr_t dense, const Sparse *sparse,
                                int64_t *count) {
  REQUIRE_HANDLE(handle);
  REQUIRE(dense && sparse && dense->rows == sparse->rows && dense->columns == sparse->columns);
  Call call = {dense_plain(dense), *sparse, count};
  REQUIRE(dense_has_data(&call.dense) && (count || matrix_has_data(sparse)));
  REQUIRE_SUPPORT(dense->values.type == sparse->values.type);
  return SUBMIT_FOR_RESULT(handle, count != NULL, work, call);
}

accsparseStatus_t accsparseSparseToDense_bufferSize(accsparseHandle_t handle,
                                                    accsparseConstSpMatDescr_t from,
                                                    accsparseDnMatDescr_t to,
                                                    accsparseSparseToDenseAlg_t algorithm,
                                                    size_t *bytes) {
  (void)from, (void)to, (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSparseToDense(accsparseHandle_t handle, accsparseConstSpMatDescr_t from,
                                         accsparseDnMatDescr_t to,
                                         accsparseSparseToDenseAlg_t algorithm, void *buffer) {
  (void)algorithm, (void)buffer;
  return submit(handle, run_to_dense, to, from, NULL);
}

accsparseStatus_t accsparseDenseToSparse_bufferSize(accsparseHandle_t handle,
                                                    accsparseConstDnMatDescr_t from,
                                                    accsparseSpMatDescr_t to,
                                                    accsparseDenseToSparseAlg_t algorithm,
                                                    size_t *bytes) {
  (void)from, (void)to, (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseDenseToSparse_analysis(accsparseHandle_t handle,
                                                  accsparseConstDnMatDescr_t from,
                                                  accsparseSpMatDescr_t to,
                                                  accsparseDenseToSparseAlg_t algorithm,
                                                  void *buffer) {
  (void)algorithm, (void)buffer;
  return submit(handle, run_to_sparse, from, to, to ? &to->count : NULL);
}

accsparseStatus_t accsparseDenseToSparse_convert(accsparseHandle_t handle,
                                                 accsparseConstDnMatDescr_t from,
                                                 accsparseSpMatDescr_t to,
                                                 accsparseDenseToSparseAlg_t algorithm,
                                                 void *buffer) {
  (void)algorithm, (void)buffer;
  return submit(handle, run_to_sparse, from, to, NULL);
}

// ---- Counting ----

typedef struct {
  Dense dense; // Each of its rows gets a count.
  int *counts, *total;
} Counting;

static accError_t run_count(const void *record) {
  const Counting *call = record;
  int total = 0;
  for (int64_t i = 0; i < call->dense.rows; i++) {
    int count = 0;
    for (int64_t j = 0; j < call->dense.columns; j++) count += dense_get(&call->dense, i, j) != 0;
    call->counts[i] = count;
    total += count;
  }
  if (call->total) *call->total = total;
  return accSuccess;
}

static accsparseStatus_t count_entries(accsparseHandle_t handle, accsparseDirection_t direction,
                                       int m, int n, accsparseMatDescr_t descr, Values A, int lda,
                                       int *counts, int *total) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check_description(descr));
  Dense dense = {.rows = m, .columns = n, .row_step = 1, .column_step = lda, .values = A};
  REQUIRE((unsigned)direction <= ACCSPARSE_DIRECTION_COLUMN && m >= 0 && n >= 0 && lda >= m &&
          dense_has_data(&dense));
  Counting call = {direction == ACCSPARSE_DIRECTION_ROW ? dense : transposed(dense), counts, total};
  REQUIRE(counts || !call.dense.rows);
  return SUBMIT_FOR_RESULT(handle, has_host_scalars(handle), run_count, call);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type)                                                               \
  accsparseStatus_t accsparse##letter##nnz(                                                        \
      accsparseHandle_t handle, accsparseDirection_t direction, int m, int n,                      \
      const accsparseMatDescr_t descr, const Scalar *A, int lda, int *counts, int *total) {        \
    return count_entries(handle, direction, m, n, descr, (Values){type, (void *)A}, lda, counts,   \
                         total);                                                                   \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)
