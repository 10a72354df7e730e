// Results whose pattern has to be found: SpGEMM and csrgeam2. Each row of the result is a sum of
// rows of the operands. One pass counts the entries, and another writes them.
#include "descriptor.h"
#include "rows.h"

typedef enum { COUNT, WRITE_OFFSETS, WRITE_ALL } Pass;

typedef struct {
  Pass pass;
  bool is_product; // C = alpha A B + beta C, or else C = alpha A + beta B.
  Scale alpha, beta;
  Sparse A, B, C;
  Indices count; // For the passes that give it.
} Call;

// One row of the result.
typedef struct {
  int64_t number;   // The row's index + 1, so that 0 can mean no row.
  int64_t *numbers; // For each column, the number of the last row with an entry there.
  Number *sums;     // For each column.
  int64_t *columns, length;
  bool has_values;
} Row;

static void add_row(Row *row, Number factor, const Sparse *matrix, const Rows *rows,
                    int64_t index) {
  EACH_CELL (cell, rows, index) {
    if (row->numbers[cell->column] != row->number) {
      row->numbers[cell->column] = row->number;
      row->sums[cell->column] = 0;
      row->columns[row->length++] = cell->column;
    }
    if (row->has_values) row->sums[cell->column] += times(factor, matrix_get(matrix, cell->place));
  }
}

static void sum_row(const Call *call, const Rows *of_a, const Rows *of_b, Row *row) {
  int64_t index = row->number++;
  bool has_values = row->has_values;
  Number alpha = has_values ? scale_value(&call->alpha) : 0;
  row->length = 0;
  if (call->is_product) {
    EACH_CELL (cell, of_a, index)
      add_row(row, has_values ? times(alpha, matrix_get(&call->A, cell->place)) : 0, &call->B, of_b,
              cell->column);
  } else {
    add_row(row, alpha, &call->A, of_a, index);
    add_row(row, has_values ? scale_value(&call->beta) : 0, &call->B, of_b, index);
  }
}

static int compare_columns(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

static void sort_columns(Row *row) {
  qsort(row->columns, (size_t)row->length, sizeof *row->columns, compare_columns);
}

static void write_row(const Call *call, Row *row, int64_t start) {
  Number beta = call->is_product ? scale_value(&call->beta) : 0;
  sort_columns(row);
  for (int64_t i = 0; i < row->length; i++) {
    indices_set(call->C.inner, start + i, row->columns[i]);
    values_update(call->C.values, start + i, row->sums[row->columns[i]], beta);
  }
}

// Whether C has just these entries from `start` on, in order.
static bool has_row(const Sparse *C, Row *row, int64_t start) {
  if (indices_get(C->outer, row->number) != start + row->length) return false;
  sort_columns(row);
  for (int64_t i = 0; i < row->length; i++)
    if (indices_get(C->inner, start + i) != row->columns[i]) return false;
  return true;
}

// The entries that C has room for.
static int64_t capacity_of(const Call *call) {
  if (call->pass != WRITE_ALL)
    return call->C.outer.type == ACCSPARSE_INDEX_32I ? INT_MAX - 1 : INT64_MAX;
  if (!call->C.inner.data || !call->C.values.data) return 0;
  return call->is_product ? call->C.count : indices_get(call->C.outer, call->C.rows);
}

static accError_t run(const void *record) {
  const Call *call = record;
  SCRATCH_ROWS of_a = {0};
  SCRATCH_ROWS of_b = {0};
  TRY(rows_make(&call->A, &of_a));
  TRY(rows_make(&call->B, &of_b));
  size_t width = (size_t)call->C.columns + 1;
  SCRATCH int64_t *numbers = calloc(width, sizeof *numbers);
  SCRATCH int64_t *columns = calloc(width, sizeof *columns);
  SCRATCH Number *sums = calloc(width, sizeof *sums);
  EXPECT_MEMORY(numbers && columns && sums);
  Row row = {
      .numbers = numbers, .sums = sums, .columns = columns, .has_values = call->pass == WRITE_ALL};
  int64_t count = 0, capacity = capacity_of(call);
  // beta * C is added entry by entry, in storage order. That is right only if C already has the
  // pattern of the product, which the counting pass checks.
  bool keeps_pattern = call->pass == COUNT && call->C.count && scale_value(&call->beta) != 0;
  EXPECT(!keeps_pattern || (matrix_has_pattern(&call->C) && matrix_is_sound(&call->C)));
  if (call->pass != COUNT) indices_set(call->C.outer, 0, 0);
  while (row.number < call->C.rows) {
    sum_row(call, &of_a, &of_b, &row);
    EXPECT(row.length <= capacity - count);
    EXPECT(!keeps_pattern || has_row(&call->C, &row, count));
    if (call->pass == WRITE_ALL) write_row(call, &row, count);
    count += row.length;
    if (call->pass != COUNT) indices_set(call->C.outer, row.number, count);
  }
  if (call->count.data) indices_set(call->count, 0, count);
  return accSuccess;
}

// ---- SpGEMM ----

struct accsparseSpGEMMDescr_ {
  bool is_counted;
};

accsparseStatus_t accsparseSpGEMM_createDescr(accsparseSpGEMMDescr_t *product) {
  struct accsparseSpGEMMDescr_ fresh = {0};
  return MAKE(product, fresh);
}

accsparseStatus_t accsparseSpGEMM_destroyDescr(accsparseSpGEMMDescr_t product) {
  return descriptor_destroy(product);
}

static accsparseStatus_t check_product(accsparseHandle_t handle, accsparseOperation_t opA,
                                       accsparseOperation_t opB, const Sparse *A, const Sparse *B,
                                       const Sparse *C, accDataType compute) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && is_operation(opB) && A && B && C && matrix_has_data(A) &&
          matrix_has_data(B));
  REQUIRE_SUPPORT(opA == ACCSPARSE_OPERATION_NON_TRANSPOSE && opB == opA);
  REQUIRE_SUPPORT(A->format == ACCSPARSE_FORMAT_CSR && B->format == A->format &&
                  C->format == A->format);
  REQUIRE_SUPPORT(A->values.type == compute && B->values.type == compute &&
                  C->values.type == compute);
  REQUIRE(A->rows == C->rows && A->columns == B->rows && B->columns == C->columns);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpGEMM_workEstimation(
    accsparseHandle_t handle, accsparseOperation_t opA, accsparseOperation_t opB, const void *alpha,
    accsparseConstSpMatDescr_t A, accsparseConstSpMatDescr_t B, const void *beta,
    accsparseSpMatDescr_t C, accDataType computeType, accsparseSpGEMMAlg_t algorithm,
    accsparseSpGEMMDescr_t product, size_t *bytes, void *buffer) {
  (void)alpha, (void)beta, (void)algorithm, (void)product, (void)buffer;
  TRY(check_product(handle, opA, opB, A, B, C, computeType));
  return work_tell_size(handle, bytes);
}

accsparseStatus_t
accsparseSpGEMM_compute(accsparseHandle_t handle, accsparseOperation_t opA,
                        accsparseOperation_t opB, const void *alpha, accsparseConstSpMatDescr_t A,
                        accsparseConstSpMatDescr_t B, const void *beta, accsparseSpMatDescr_t C,
                        accDataType computeType, accsparseSpGEMMAlg_t algorithm,
                        accsparseSpGEMMDescr_t product, size_t *bytes, void *buffer) {
  (void)alpha, (void)algorithm;
  TRY(check_product(handle, opA, opB, A, B, C, computeType));
  REQUIRE(beta && product);
  if (!buffer) return work_tell_size(handle, bytes);
  Call call = {.pass = COUNT,
               .is_product = true,
               .beta = scale_make(handle, computeType, beta),
               .A = *A,
               .B = *B,
               .C = *C,
               .count = {.type = ACCSPARSE_INDEX_64I, .data = &C->count}};
  TRY(SUBMIT_FOR_RESULT(handle, true, run, call));
  product->is_counted = true;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpGEMM_copy(accsparseHandle_t handle, accsparseOperation_t opA,
                                       accsparseOperation_t opB, const void *alpha,
                                       accsparseConstSpMatDescr_t A, accsparseConstSpMatDescr_t B,
                                       const void *beta, accsparseSpMatDescr_t C,
                                       accDataType computeType, accsparseSpGEMMAlg_t algorithm,
                                       accsparseSpGEMMDescr_t product) {
  (void)algorithm;
  TRY(check_product(handle, opA, opB, A, B, C, computeType));
  REQUIRE(alpha && beta && product && product->is_counted && C->outer.data);
  Call call = {.pass = WRITE_ALL,
               .is_product = true,
               .alpha = scale_make(handle, computeType, alpha),
               .beta = scale_make(handle, computeType, beta),
               .A = *A,
               .B = *B,
               .C = *C};
  return SUBMIT(handle, run, call);
}

// ---- csrgeam2 ----

static accsparseStatus_t check_descriptions(accsparseHandle_t handle, accsparseMatDescr_t A,
                                            accsparseMatDescr_t B, accsparseMatDescr_t C) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check_description(A));
  TRY(matrix_check_description(B));
  return matrix_check_description(C);
}

static accsparseStatus_t add(accsparseHandle_t handle, const void *alpha, Sparse A,
                             const void *beta, Sparse B, Sparse C) {
  REQUIRE(alpha && beta && matrix_has_data(&A) && matrix_has_data(&B) && C.outer.data);
  Call call = {.pass = WRITE_ALL,
               .alpha = scale_make(handle, C.values.type, alpha),
               .beta = scale_make(handle, C.values.type, beta),
               .A = A,
               .B = B,
               .C = C};
  return SUBMIT(handle, run, call);
}

accsparseStatus_t accsparseXcsrgeam2Nnz(accsparseHandle_t handle, int m, int n,
                                        const accsparseMatDescr_t descrA, int countA,
                                        const int *offsetsA, const int *columnsA,
                                        const accsparseMatDescr_t descrB, int countB,
                                        const int *offsetsB, const int *columnsB,
                                        const accsparseMatDescr_t descrC, int *offsetsC,
                                        int *countC, void *buffer) {
  (void)buffer;
  TRY(check_descriptions(handle, descrA, descrB, descrC));
  Call call = {.pass = WRITE_OFFSETS,
               .A = matrix_of_arrays(m, n, countA, offsetsA, columnsA, descrA->base, (Values){0}),
               .B = matrix_of_arrays(m, n, countB, offsetsB, columnsB, descrB->base, (Values){0}),
               .C = matrix_of_arrays(m, n, 0, offsetsC, NULL, descrC->base, (Values){0}),
               .count = indices_of_ints(countC, ACCSPARSE_INDEX_BASE_ZERO)};
  REQUIRE(matrix_has_pattern(&call.A) && matrix_has_pattern(&call.B) && offsetsC);
  return SUBMIT_FOR_RESULT(handle, has_host_scalars(handle), run, call);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type)                                                               \
  accsparseStatus_t accsparse##letter##csrgeam2_bufferSizeExt(                                     \
      accsparseHandle_t handle, int m, int n, const Scalar *alpha,                                 \
      const accsparseMatDescr_t descrA, int countA, const Scalar *valuesA, const int *offsetsA,    \
      const int *columnsA, const Scalar *beta, const accsparseMatDescr_t descrB, int countB,       \
      const Scalar *valuesB, const int *offsetsB, const int *columnsB,                             \
      const accsparseMatDescr_t descrC, const Scalar *valuesC, const int *offsetsC,                \
      const int *columnsC, size_t *bytes) {                                                        \
    (void)m, (void)n, (void)alpha, (void)descrA, (void)countA, (void)valuesA, (void)offsetsA,      \
        (void)columnsA, (void)beta, (void)descrB, (void)countB, (void)valuesB, (void)offsetsB,     \
        (void)columnsB, (void)descrC, (void)valuesC, (void)offsetsC, (void)columnsC;               \
    return work_tell_size(handle, bytes);                                                          \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##csrgeam2(                                                   \
      accsparseHandle_t handle, int m, int n, const Scalar *alpha,                                 \
      const accsparseMatDescr_t descrA, int countA, const Scalar *valuesA, const int *offsetsA,    \
      const int *columnsA, const Scalar *beta, const accsparseMatDescr_t descrB, int countB,       \
      const Scalar *valuesB, const int *offsetsB, const int *columnsB,                             \
      const accsparseMatDescr_t descrC, Scalar *valuesC, int *offsetsC, int *columnsC,             \
      void *buffer) {                                                                              \
    (void)buffer;                                                                                  \
    TRY(check_descriptions(handle, descrA, descrB, descrC));                                       \
    return add(handle, alpha,                                                                      \
               matrix_of_arrays(m, n, countA, offsetsA, columnsA, descrA->base,                    \
                                (Values){type, (void *)valuesA}),                                  \
               beta,                                                                               \
               matrix_of_arrays(m, n, countB, offsetsB, columnsB, descrB->base,                    \
                                (Values){type, (void *)valuesB}),                                  \
               matrix_of_arrays(m, n, 0, offsetsC, columnsC, descrC->base,                         \
                                (Values){type, (void *)valuesC}));                                 \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)
