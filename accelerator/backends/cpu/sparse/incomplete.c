// Incomplete LU and Cholesky factors, which have no entries that the matrix lacks.
#include "descriptor.h"
#include "rows.h"

#include <math.h>

typedef struct {
  int zero_pivot; // The first, counted from the matrix's base, or -1.
} Outcome;

struct accsparseCsrilu02Info_ {
  Outcome outcome;
};

struct accsparseCsric02Info_ {
  Outcome outcome;
};

typedef enum { ANALYSE, LU, CHOLESKY } Step;

typedef struct {
  Step step;
  Sparse A;
  Outcome *outcome;
} Call;

typedef struct {
  const Sparse *A;
  Rows rows;
  int64_t *diagonals; // The place of each row's, or -1.
  int64_t *places;    // For each column, its place in the row that is being factored, or -1.
} Factoring;

static Number diagonal_of(const Factoring *factoring, int64_t row) {
  int64_t place = factoring->diagonals[row];
  return place < 0 ? 0 : matrix_get(factoring->A, place);
}

// Subtracts a multiple of each earlier row, as far as this one has the entries.
static void eliminate_row(const Factoring *factoring, int64_t row) {
  const Sparse *A = factoring->A;
  EACH_CELL (cell, &factoring->rows, row) {
    if (cell->column >= row) continue;
    Number multiple = over(matrix_get(A, cell->place), diagonal_of(factoring, cell->column));
    values_set(A->values, cell->place, multiple);
    EACH_CELL (above, &factoring->rows, cell->column)
      if (above->column > cell->column && factoring->places[above->column] >= 0)
        values_update(A->values, factoring->places[above->column],
                      -times(multiple, matrix_get(A, above->place)), 1);
  }
}

// L(i, j) = (A(i, j) - the sum over k < j of L(i, k) conj(L(j, k))) / L(j, j). A pivot that is not
// positive becomes 0.
static void take_root_of_row(const Factoring *factoring, int64_t row) {
  const Sparse *A = factoring->A;
  EACH_CELL (cell, &factoring->rows, row) {
    if (cell->column > row) continue;
    Number rest = matrix_get(A, cell->place);
    EACH_CELL (above, &factoring->rows, cell->column)
      if (above->column < cell->column && factoring->places[above->column] >= 0)
        rest -= times(matrix_get(A, factoring->places[above->column]),
                      conj(matrix_get(A, above->place)));
    values_set(A->values, cell->place,
               cell->column < row ? over(rest, diagonal_of(factoring, cell->column))
               : creal(rest) <= 0 ? 0
                                  : sqrt(creal(rest)));
  }
}

// Both factorisations rely on this order.
static bool rows_are_sorted(const Rows *rows, int64_t count) {
  for (int64_t row = 0; row < count; row++)
    for (int64_t i = rows->starts[row] + 1; i < rows->starts[row + 1]; i++)
      if (rows->cells[i - 1].column >= rows->cells[i].column) return false;
  return true;
}

static accError_t run(const void *record) {
  const Call *call = record;
  SCRATCH_ROWS rows = {0};
  TRY(rows_make(&call->A, &rows));
  EXPECT(rows_are_sorted(&rows, call->A.rows));
  SCRATCH int64_t *diagonals = calloc((size_t)call->A.rows + 1, sizeof *diagonals);
  SCRATCH int64_t *places = calloc((size_t)call->A.rows + 1, sizeof *places);
  EXPECT_MEMORY(diagonals && places);
  Factoring factoring = {&call->A, rows, diagonals, places};
  for (int64_t row = 0; row < call->A.rows; row++) places[row] = -1;
  call->outcome->zero_pivot = -1;
  for (int64_t row = 0; row < call->A.rows; row++) {
    EACH_CELL (cell, &rows, row) places[cell->column] = cell->place;
    diagonals[row] = places[row];
    if (call->step == LU) eliminate_row(&factoring, row);
    if (call->step == CHOLESKY) take_root_of_row(&factoring, row);
    bool is_zero = call->step == ANALYSE ? diagonals[row] < 0 : diagonal_of(&factoring, row) == 0;
    if (is_zero && call->outcome->zero_pivot < 0)
      call->outcome->zero_pivot = (int)(row + call->A.inner.base);
    EACH_CELL (cell, &rows, row) places[cell->column] = -1;
  }
  return accSuccess;
}

static accsparseStatus_t submit(accsparseHandle_t handle, Step step, int m, int count,
                                accsparseMatDescr_t descr, Values values, const int *offsets,
                                const int *columns, Outcome *outcome) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check_description(descr));
  Call call = {step, matrix_of_arrays(m, m, count, offsets, columns, descr->base, values), outcome};
  REQUIRE(outcome && matrix_has_data(&call.A));
  return SUBMIT(handle, run, call);
}

typedef struct {
  const Outcome *outcome;
  int *position, *for_host;
} Query;

static accError_t run_query(const void *record) {
  const Query *query = record;
  *query->position = *query->for_host = query->outcome->zero_pivot;
  return accSuccess;
}

static accsparseStatus_t tell_zero_pivot(accsparseHandle_t handle, const Outcome *outcome,
                                         int *position) {
  REQUIRE_HANDLE(handle);
  REQUIRE(outcome && position);
  int found = -1;
  Query query = {outcome, position, &found};
  TRY(SUBMIT_FOR_RESULT(handle, true, run_query, query));
  return found < 0 ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_ZERO_PIVOT;
}

static accsparseStatus_t tell_size(accsparseHandle_t handle, int *bytes) {
  REQUIRE_HANDLE(handle);
  GIVE(bytes, BUFFER_BYTES);
  return ACCSPARSE_STATUS_SUCCESS;
}

// Work that writes the outcome may still be waiting to run.
static accsparseStatus_t destroy(const Outcome *outcome) {
  accDeviceSynchronize();
  return descriptor_destroy(outcome);
}

// ---- The functions. An `info` starts with its outcome. ----

accsparseStatus_t accsparseCreateCsrilu02Info(accsparseCsrilu02Info_t *info) {
  Outcome none = {-1};
  return MAKE(info, none);
}

accsparseStatus_t accsparseDestroyCsrilu02Info(accsparseCsrilu02Info_t info) {
  return destroy((Outcome *)info);
}

accsparseStatus_t accsparseXcsrilu02_zeroPivot(accsparseHandle_t handle,
                                               accsparseCsrilu02Info_t info, int *position) {
  return tell_zero_pivot(handle, (Outcome *)info, position);
}

accsparseStatus_t accsparseCreateCsric02Info(accsparseCsric02Info_t *info) {
  Outcome none = {-1};
  return MAKE(info, none);
}

accsparseStatus_t accsparseDestroyCsric02Info(accsparseCsric02Info_t info) {
  return destroy((Outcome *)info);
}

accsparseStatus_t accsparseXcsric02_zeroPivot(accsparseHandle_t handle, accsparseCsric02Info_t info,
                                              int *position) {
  return tell_zero_pivot(handle, (Outcome *)info, position);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type)                                                               \
  accsparseStatus_t accsparse##letter##csrilu02_bufferSize(                                        \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr, Scalar *values, \
      const int *offsets, const int *columns, accsparseCsrilu02Info_t info, int *bytes) {          \
    (void)m, (void)count, (void)descr, (void)values, (void)offsets, (void)columns, (void)info;     \
    return tell_size(handle, bytes);                                                               \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csrilu02_analysis(                                          \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr,                 \
      const Scalar *values, const int *offsets, const int *columns, accsparseCsrilu02Info_t info,  \
      accsparseSolvePolicy_t policy, void *buffer) {                                               \
    (void)policy, (void)buffer;                                                                    \
    return submit(handle, ANALYSE, m, count, descr, (Values){type, (void *)values}, offsets,       \
                  columns, (Outcome *)info);                                                       \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csrilu02(                                                   \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr, Scalar *values, \
      const int *offsets, const int *columns, accsparseCsrilu02Info_t info,                        \
      accsparseSolvePolicy_t policy, void *buffer) {                                               \
    (void)policy, (void)buffer;                                                                    \
    return submit(handle, LU, m, count, descr, (Values){type, (void *)values}, offsets, columns,   \
                  (Outcome *)info);                                                                \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csric02_bufferSize(                                         \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr, Scalar *values, \
      const int *offsets, const int *columns, accsparseCsric02Info_t info, int *bytes) {           \
    (void)m, (void)count, (void)descr, (void)values, (void)offsets, (void)columns, (void)info;     \
    return tell_size(handle, bytes);                                                               \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csric02_analysis(                                           \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr,                 \
      const Scalar *values, const int *offsets, const int *columns, accsparseCsric02Info_t info,   \
      accsparseSolvePolicy_t policy, void *buffer) {                                               \
    (void)policy, (void)buffer;                                                                    \
    return submit(handle, ANALYSE, m, count, descr, (Values){type, (void *)values}, offsets,       \
                  columns, (Outcome *)info);                                                       \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csric02(                                                    \
      accsparseHandle_t handle, int m, int count, const accsparseMatDescr_t descr, Scalar *values, \
      const int *offsets, const int *columns, accsparseCsric02Info_t info,                         \
      accsparseSolvePolicy_t policy, void *buffer) {                                               \
    (void)policy, (void)buffer;                                                                    \
    return submit(handle, CHOLESKY, m, count, descr, (Values){type, (void *)values}, offsets,      \
                  columns, (Outcome *)info);                                                       \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)
