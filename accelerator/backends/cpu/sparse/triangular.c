// Solves with a sparse triangle: SpSV and SpSM.
#include "dense.h"
#include "descriptor.h"
#include "rows.h"

struct accsparseSpSVDescr_ {
  bool is_analysed;
};

struct accsparseSpSMDescr_ {
  bool is_analysed;
};

typedef struct {
  Scale alpha;
  Sparse A;
  Dense B, C;
} Call;

// These two read A by rows. If A is already stored by rows, `rows` is empty and they read A's own
// arrays, which saves a sort in each solve.
static int64_t start_of(const Sparse *A, const Rows *rows, int64_t row) {
  return rows->starts ? rows->starts[row] : indices_get(A->outer, row);
}

static Cell cell_at(const Sparse *A, const Rows *rows, int64_t index) {
  return rows->cells ? rows->cells[index] : (Cell){indices_get(A->inner, index), index};
}

// Replaces the right side `x` by the solution.
static void substitute(const Sparse *A, const Rows *rows, Number *x) {
  bool is_lower = (A->fill_mode == ACCSPARSE_FILL_MODE_LOWER) != A->is_transposed;
  for (int64_t step = 0; step < A->rows; step++) {
    int64_t row = is_lower ? step : A->rows - 1 - step;
    Number diagonal = 0;
    for (int64_t i = start_of(A, rows, row), end = start_of(A, rows, row + 1); i < end; i++) {
      Cell cell = cell_at(A, rows, i);
      if (cell.column == row)
        diagonal += matrix_get(A, cell.place);
      else if ((cell.column < row) == is_lower)
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): matrix_is_sound has seen the column
        x[row] -= times(matrix_get(A, cell.place), x[cell.column]);
    }
    if (A->diagonal == ACCSPARSE_DIAG_TYPE_NON_UNIT) x[row] = over(x[row], diagonal);
  }
}

// B and C may share memory, so all of B is read first.
static accError_t run(const void *record) {
  const Call *call = record;
  const Dense *C = &call->C;
  SCRATCH_ROWS rows = {0};
  if (matrix_has_row_offsets(&call->A))
    EXPECT(matrix_is_sound(&call->A));
  else
    TRY(rows_make(&call->A, &rows));
  SCRATCH Number *x = calloc((size_t)(C->rows * C->columns) + 1, sizeof *x);
  EXPECT_MEMORY(x);
  Number alpha = scale_value(&call->alpha);
  for (int64_t j = 0; j < C->columns; j++) {
    for (int64_t i = 0; i < C->rows; i++)
      x[j * C->rows + i] = times(alpha, dense_get(&call->B, i, j));
    substitute(&call->A, &rows, x + j * C->rows);
  }
  for (int64_t j = 0; j < C->columns; j++)
    for (int64_t i = 0; i < C->rows; i++)
      values_set(C->values, dense_place(C, i, j), x[j * C->rows + i]);
  return accSuccess;
}

static accsparseStatus_t submit(accsparseHandle_t handle, const void *alpha, Sparse A, Dense B,
                                Dense C, accDataType compute) {
  REQUIRE(alpha && matrix_has_data(&A) && dense_has_data(&B) && dense_has_data(&C));
  REQUIRE(A.rows == A.columns && A.rows == B.rows && B.rows == C.rows && B.columns == C.columns);
  REQUIRE_SUPPORT(A.values.type == compute && B.values.type == compute && C.values.type == compute);
  Call call = {scale_make(handle, compute, alpha), A, B, C};
  return SUBMIT(handle, run, call);
}

accsparseStatus_t accsparseSpSV_createDescr(accsparseSpSVDescr_t *solve) {
  struct accsparseSpSVDescr_ fresh = {0};
  return MAKE(solve, fresh);
}

accsparseStatus_t accsparseSpSV_destroyDescr(accsparseSpSVDescr_t solve) {
  return descriptor_destroy(solve);
}

accsparseStatus_t accsparseSpSV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                           accDataType computeType, accsparseSpSVAlg_t algorithm,
                                           accsparseSpSVDescr_t solve, size_t *bytes) {
  (void)opA, (void)alpha, (void)A, (void)x, (void)y, (void)computeType, (void)algorithm,
      (void)solve;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSpSV_analysis(accsparseHandle_t handle, accsparseOperation_t opA,
                                         const void *alpha, accsparseConstSpMatDescr_t A,
                                         accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                         accDataType computeType, accsparseSpSVAlg_t algorithm,
                                         accsparseSpSVDescr_t solve, void *buffer) {
  (void)opA, (void)alpha, (void)x, (void)y, (void)computeType, (void)algorithm, (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(A && solve);
  solve->is_analysed = true;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpSV_solve(accsparseHandle_t handle, accsparseOperation_t opA,
                                      const void *alpha, accsparseConstSpMatDescr_t A,
                                      accsparseConstDnVecDescr_t x, accsparseDnVecDescr_t y,
                                      accDataType computeType, accsparseSpSVAlg_t algorithm,
                                      accsparseSpSVDescr_t solve) {
  (void)algorithm;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && A && x && y && solve && solve->is_analysed);
  return submit(handle, alpha, matrix_after(A, opA), dense_of_vector(x), dense_of_vector(y),
                computeType);
}

accsparseStatus_t accsparseSpSM_createDescr(accsparseSpSMDescr_t *solve) {
  struct accsparseSpSMDescr_ fresh = {0};
  return MAKE(solve, fresh);
}

accsparseStatus_t accsparseSpSM_destroyDescr(accsparseSpSMDescr_t solve) {
  return descriptor_destroy(solve);
}

accsparseStatus_t accsparseSpSM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, accsparseDnMatDescr_t C,
                                           accDataType computeType, accsparseSpSMAlg_t algorithm,
                                           accsparseSpSMDescr_t solve, size_t *bytes) {
  (void)opA, (void)opB, (void)alpha, (void)A, (void)B, (void)C, (void)computeType, (void)algorithm,
      (void)solve;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSpSM_analysis(accsparseHandle_t handle, accsparseOperation_t opA,
                                         accsparseOperation_t opB, const void *alpha,
                                         accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                         accsparseDnMatDescr_t C, accDataType computeType,
                                         accsparseSpSMAlg_t algorithm, accsparseSpSMDescr_t solve,
                                         void *buffer) {
  (void)opA, (void)opB, (void)alpha, (void)B, (void)C, (void)computeType, (void)algorithm,
      (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(A && solve);
  solve->is_analysed = true;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpSM_solve(accsparseHandle_t handle, accsparseOperation_t opA,
                                      accsparseOperation_t opB, const void *alpha,
                                      accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                      accsparseDnMatDescr_t C, accDataType computeType,
                                      accsparseSpSMAlg_t algorithm, accsparseSpSMDescr_t solve) {
  (void)algorithm;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && is_operation(opB) && A && B && C && solve && solve->is_analysed);
  return submit(handle, alpha, matrix_after(A, opA), dense_of(B, opB), dense_plain(C), computeType);
}
