// Sorting a matrix's indices.
#include "matrix.h"

typedef struct {
  Sparse matrix; // The entries are sorted by `outer`, and then by `inner`.
  int *order;
} Call;

typedef struct {
  int outer, inner, place, order;
} Item;

static int compare(const void *left, const void *right) {
  const Item *a = left, *b = right;
  if (a->outer != b->outer) return a->outer < b->outer ? -1 : 1;
  if (a->inner != b->inner) return a->inner < b->inner ? -1 : 1;
  return (a->place > b->place) - (a->place < b->place);
}

static accError_t run_sort(const void *record) {
  const Call *call = record;
  const Sparse *matrix = &call->matrix;
  bool has_offsets = matrix->format != ACCSPARSE_FORMAT_COO;
  EXPECT(!has_offsets || matrix_is_sound(matrix));
  SCRATCH Item *items = calloc((size_t)matrix->count + 1, sizeof *items);
  EXPECT_MEMORY(items);
  EACH_ENTRY (entry, matrix)
    items[entry.place] = (Item){(int)entry.row, (int)entry.column, (int)entry.place,
                                call->order ? call->order[entry.place] : 0};
  qsort(items, (size_t)matrix->count, sizeof *items, compare);
  for (int64_t i = 0; i < matrix->count; i++) {
    if (!has_offsets) indices_set(matrix->outer, i, items[i].outer);
    indices_set(matrix->inner, i, items[i].inner);
    if (call->order) call->order[i] = items[i].order;
  }
  return accSuccess;
}

static accError_t run_identity(const void *record) {
  const Call *call = record;
  for (int i = 0; i < call->matrix.count; i++) call->order[i] = i;
  return accSuccess;
}

accsparseStatus_t accsparseCreateIdentityPermutation(accsparseHandle_t handle, int count,
                                                     int *order) {
  REQUIRE_HANDLE(handle);
  REQUIRE(count >= 0 && (order || !count));
  Call call = {{.format = ACCSPARSE_FORMAT_COO, .count = count}, order};
  return SUBMIT(handle, run_identity, call);
}

accsparseStatus_t accsparseXcoosortByRow(accsparseHandle_t handle, int m, int n, int count,
                                         int *rows, int *columns, int *order, void *buffer) {
  (void)buffer;
  REQUIRE_HANDLE(handle);
  Call call = {matrix_of_arrays(m, n, count, rows, columns, ACCSPARSE_INDEX_BASE_ZERO, (Values){0}),
               order};
  call.matrix.format = ACCSPARSE_FORMAT_COO;
  REQUIRE(matrix_has_pattern(&call.matrix));
  return SUBMIT(handle, run_sort, call);
}

accsparseStatus_t accsparseXcoosortByColumn(accsparseHandle_t handle, int m, int n, int count,
                                            int *rows, int *columns, int *order, void *buffer) {
  // NOLINTNEXTLINE(readability-suspicious-call-argument): this is the transpose
  return accsparseXcoosortByRow(handle, n, m, count, columns, rows, order, buffer);
}

accsparseStatus_t accsparseXcsrsort(accsparseHandle_t handle, int m, int n, int count,
                                    const accsparseMatDescr_t descr, const int *offsets,
                                    int *columns, int *order, void *buffer) {
  (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(descr); // Its type does not matter to a sort.
  Call call = {matrix_of_arrays(m, n, count, offsets, columns, descr->base, (Values){0}), order};
  REQUIRE(matrix_has_pattern(&call.matrix));
  return SUBMIT(handle, run_sort, call);
}

accsparseStatus_t accsparseXcscsort(accsparseHandle_t handle, int m, int n, int count,
                                    const accsparseMatDescr_t descr, const int *offsets, int *rows,
                                    int *order, void *buffer) {
  return accsparseXcsrsort(handle, n, m, count, descr, offsets, rows, order, buffer);
}

accsparseStatus_t accsparseXcoosort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *rows, const int *columns,
                                                  size_t *bytes) {
  (void)m, (void)n, (void)count, (void)rows, (void)columns;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseXcsrsort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *offsets, const int *columns,
                                                  size_t *bytes) {
  (void)m, (void)n, (void)count, (void)offsets, (void)columns;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseXcscsort_bufferSizeExt(accsparseHandle_t handle, int m, int n, int count,
                                                  const int *offsets, const int *rows,
                                                  size_t *bytes) {
  (void)m, (void)n, (void)count, (void)offsets, (void)rows;
  return work_tell_size(handle, bytes);
}
