// The routines of <acc/sparse.h> that take plain arrays, against dense arithmetic.
// Libraries: sparse
#include "sparse_operands.h"

static accsparseMatDescr_t descr;

// Calls the routine for the current type. Within the arguments, that type is `Scalar`.
#define CALL_AS(Type, routine, ...)                                                                \
  do {                                                                                             \
    typedef Type Scalar;                                                                           \
    CHECK_OK(routine(handle, __VA_ARGS__));                                                        \
  } while (0)
#define TYPED(name, ...)                                                                           \
  switch (kind.type) {                                                                             \
  case ACC_R_32F: CALL_AS(float, accsparseS##name, __VA_ARGS__); break;                            \
  case ACC_R_64F: CALL_AS(double, accsparseD##name, __VA_ARGS__); break;                           \
  case ACC_C_32F: CALL_AS(accComplex, accsparseC##name, __VA_ARGS__); break;                       \
  default: CALL_AS(accDoubleComplex, accsparseZ##name, __VA_ARGS__);                               \
  }
#define PATTERN(stored) (int *)(stored).outer, (int *)(stored).inner
#define CSR(stored) (Scalar *)(stored).values, PATTERN(stored)

static void change_formats(int percent) {
  const Matrix a = random_matrix(7, 5, percent);
  const Arrays csr = arrays_of(a), coo = arrays_at(a, a, ACCSPARSE_FORMAT_COO);
  const Arrays csc = arrays_at(a, a, ACCSPARSE_FORMAT_CSC);
  const Stored from = store(csr);
  const int count = csr.count;
  int *rows = (int *)allocate(count * sizeof(int)), *offsets = (int *)allocate(8 * sizeof(int));
  CHECK_OK(accsparseXcsr2coo(handle, (int *)from.outer, count, 7, rows, kind.base));
  CHECK_INDICES(rows, coo.outer, count);
  CHECK_OK(accsparseXcoo2csr(handle, rows, count, 7, offsets, kind.base));
  CHECK_INDICES(offsets, csr.outer, 8);
  for (int has_values = 0; has_values < 2; has_values++) {
    const Stored to = room_for(6, count);
    size_t bytes = 0;
#define OPERANDS                                                                                   \
  handle, 7, 5, count, from.values, PATTERN(from), to.values, PATTERN(to), kind.type,              \
      has_values ? ACCSPARSE_ACTION_NUMERIC : ACCSPARSE_ACTION_SYMBOLIC, kind.base,                \
      ACCSPARSE_CSR2CSC_ALG1
    CHECK_OK(accsparseCsr2cscEx2_bufferSize(OPERANDS, &bytes));
    CHECK_OK(accsparseCsr2cscEx2(OPERANDS, allocate(bytes)));
#undef OPERANDS
    CHECK_INDICES(to.outer, csc.outer, 6);
    CHECK_INDICES(to.inner, csc.inner, count);
    if (has_values) CHECK_VALUES(to.values, csc.values, count);
  }
}

static int *identity(int count) {
  int *order = (int *)allocate(count * sizeof(int));
  CHECK_OK(accsparseCreateIdentityPermutation(handle, count, order));
  return order;
}

// Entry i of `sorted` goes to place order[i].
static Stored store_shuffled(Arrays sorted, const int *order, bool is_coo) {
  Arrays shuffled = sorted;
  for (int i = 0; i < sorted.count; i++) {
    shuffled.inner[order[i]] = sorted.inner[i];
    if (is_coo) shuffled.outer[order[i]] = sorted.outer[i];
  }
  return store(shuffled);
}

static void sort_entries(bool by_columns, bool is_coo) {
  const int m = by_columns ? 5 : 7, n = 12 - m, base = (int)kind.base;
  const Matrix a = random_matrix(7, 5, 50); // Its transpose is sorted by columns.
  const Arrays sorted = arrays_at(a, a, is_coo ? ACCSPARSE_FORMAT_COO : ACCSPARSE_FORMAT_CSR);
  const int count = sorted.count;
  int want[CELLS] = {0};
  for (int line = 0; line < (is_coo ? 1 : 7); line++) {
    const int start = is_coo ? 0 : sorted.outer[line] - base;
    const int length = (is_coo ? count : sorted.outer[line + 1] - base) - start;
    for (int i = 0; i < length; i++) want[start + i] = start + (2 * length - 2 - i) % length;
  }
  const Stored s = store_shuffled(sorted, want, is_coo);
  int *outer = (int *)s.outer, *inner = (int *)s.inner, *order = identity(count);
  size_t bytes = 0;
  if (is_coo) {
    int *rows = by_columns ? inner : outer, *columns = by_columns ? outer : inner;
    CHECK_OK(accsparseXcoosort_bufferSizeExt(handle, m, n, count, rows, columns, &bytes));
    CHECK_OK((by_columns ? accsparseXcoosortByColumn : accsparseXcoosortByRow)(
        handle, m, n, count, rows, columns, order, allocate(bytes)));
  } else {
    CHECK_OK((by_columns ? accsparseXcscsort_bufferSizeExt : accsparseXcsrsort_bufferSizeExt)(
        handle, m, n, count, outer, inner, &bytes));
    CHECK_OK((by_columns ? accsparseXcscsort : accsparseXcsrsort)(handle, m, n, count, descr, outer,
                                                                  inner, order, allocate(bytes)));
  }
  CHECK_STORED(s, sorted);
  CHECK_INDICES(order, want, count);
}

static void count_entries(bool by_rows, int percent) {
  const Matrix a = random_matrix(7, 5, percent), columns = after(1, a);
  const Arrays arrays = arrays_of(by_rows ? a : columns);
  const int lines = arrays.outer_count - 1;
  int want[MOST] = {0}, *counts = (int *)allocate(lines * sizeof(int)),
      *total = (int *)scalar_room();
  for (int i = 0; i < lines; i++) want[i] = arrays.outer[i + 1] - arrays.outer[i];
  void *values = upload_values((const Number *)columns.at, CELLS);
  TYPED(nnz, by_rows ? ACCSPARSE_DIRECTION_ROW : ACCSPARSE_DIRECTION_COLUMN, 7, 5, descr,
        (Scalar *)values, MOST, counts, total)
  CHECK_INDICES(counts, want, lines);
  CHECK_INDICES(total, &arrays.count, 1);
}

static void add(int percent_a, int percent_b) {
  const Matrix a = random_matrix(7, 5, percent_a), b = random_matrix(7, 5, percent_b);
  const Number first = number(2, -1), second = number(-2, 3);
  const Stored A = store(arrays_of(a)), B = store(arrays_of(b));
  void *alpha = scalar(first), *beta = scalar(second);
  int *total = (int *)scalar_room(), count = 0;
  Stored C = {0, allocate(8 * sizeof(int)), NULL, NULL};
  size_t bytes = 0;
#define OPERANDS                                                                                   \
  7, 5, (Scalar *)alpha, descr, A.count, CSR(A), (Scalar *)beta, descr, B.count, CSR(B), descr,    \
      CSR(C)
  TYPED(csrgeam2_bufferSizeExt, OPERANDS, &bytes)
  void *buffer = allocate(bytes);
  CHECK_OK(accsparseXcsrgeam2Nnz(handle, 7, 5, descr, A.count, PATTERN(A), descr, B.count,
                                 PATTERN(B), descr, (int *)C.outer, total, buffer));
  download(&count, total, sizeof count);
  C.count = count;
  C.inner = allocate(count * sizeof(int));
  C.values = allocate(count * value_bytes());
  TYPED(csrgeam2, OPERANDS, buffer)
#undef OPERANDS
  CHECK_STORED(C, arrays_at(sum(first, a, second, b), sum(1, a, 1, b), kind.format));
}

// ---- Incomplete factors ----

typedef struct {
  int analysed, factored; // The zero pivot after each step, from 0, or -1.
  Matrix factors;
} Factored;

static int pivot_of(accsparseStatus_t status, const int *position) {
  int found = 0;
  download(&found, position, sizeof found);
  CHECK_EQ(status, found < 0 ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_ZERO_PIVOT);
  return found < 0 ? found : found - (int)kind.base;
}

static Factored factor(Matrix a, bool is_cholesky) {
  const Stored A = store(arrays_of(a));
  const accsparseSolvePolicy_t policy = ACCSPARSE_SOLVE_POLICY_USE_LEVEL;
  int bytes = 0, *position = (int *)scalar_room();
  Factored result = {0, 0, a};
#define FACTOR(name, Name)                                                                         \
  do {                                                                                             \
    accsparse##Name##Info_t info;                                                                  \
    CHECK_OK(accsparseCreate##Name##Info(&info));                                                  \
    TYPED(name##_bufferSize, a.rows, A.count, descr, CSR(A), info, &bytes)                         \
    void *buffer = allocate(bytes);                                                                \
    TYPED(name##_analysis, a.rows, A.count, descr, CSR(A), info, policy, buffer)                   \
    result.analysed = pivot_of(accsparseX##name##_zeroPivot(handle, info, position), position);    \
    TYPED(name, a.rows, A.count, descr, CSR(A), info, policy, buffer)                              \
    result.factored = pivot_of(accsparseX##name##_zeroPivot(handle, info, position), position);    \
    CHECK_OK(accsparseDestroy##Name##Info(info));                                                  \
  } while (0)
  if (is_cholesky)
    FACTOR(csric02, Csric02);
  else
    FACTOR(csrilu02, Csrilu02);
  Number values[CELLS];
  download_values(values, A.values, A.count);
  for (int i = 0, place = 0; i < a.rows; i++)
    for (int j = 0; j < a.rows; j++)
      if (a.at[i][j] != 0) result.factors.at[i][j] = values[place++];
  return result;
}

// The factors' product is the matrix wherever that has an entry.
static void factors_agree(bool is_cholesky) {
  Matrix a = random_matrix(9, 9, 30);
  if (is_cholesky) a = sum(1, a, 1, after(2, a));
  for (int i = 0; i < 9; i++) a.at[i][i] = 50 + i;
  const Factored f = factor(a, is_cholesky);
  CHECK(f.analysed == -1 && f.factored == -1);
  const Matrix lower = triangle(f.factors, false, !is_cholesky);
  const Matrix upper = is_cholesky ? after(2, lower) : triangle(f.factors, true, false);
  const Matrix got = masked(product(lower, upper), a);
  for (int i = 0; i < 9; i++) CHECK_NUMBERS(got.at[i], a.at[i], 9);
}

static void zero_pivots_are_found(bool is_cholesky) {
  Matrix a = {3, 3, {{4, 0, 0}, {0, 1, 1}, {0, 1, 1}}};
  Factored f = factor(a, is_cholesky);
  CHECK(f.analysed == -1 && f.factored == 2);
  a.at[1][1] = 0;
  f = factor(a, is_cholesky);
  CHECK(f.analysed == 1 && f.factored == 1);
}

// ---- Tridiagonal systems ----

typedef enum { PIVOTING, NOT_PIVOTING, STRIDED, INTERLEAVED } Solver;

static void solve_tridiagonal(Solver solver, int algorithm) {
  enum { M = 6, SYSTEMS = 3, STRIDE = 8, LENGTH = SYSTEMS * STRIDE };
  const bool is_batch = solver >= STRIDED, pivots = solver == PIVOTING || algorithm > 0;
  Number bands[3][LENGTH] = {{0}}, right[LENGTH] = {0}, want[LENGTH] = {0};
  Matrix a = random_matrix(M, M, 0);
  for (int system = 0; system < SYSTEMS; system++) {
    for (int i = 0; i < M && (is_batch || !system); i++) {
      // With zeros on the diagonal, rows have to be swapped.
      a.at[i][i] = pivots && i % 2 == 0 ? 0 : number(12 + system, 1);
      if (i) a.at[i][i - 1] = number(1 + random_below(3), 1);
      if (i) a.at[i - 1][i] = number(1 + random_below(3), -1);
    }
    const Matrix x = random_matrix(M, 1, 100), b = product(a, x);
    for (int i = 0; i < M; i++) {
      const int place = solver == INTERLEAVED ? i * SYSTEMS + system : system * STRIDE + i;
      for (int band = 0; band < 3; band++)
        bands[band][place] = i + band ? a.at[i][i + band - 1] : 0;
      right[place] = b.at[i][0];
      want[place] = x.at[i][0];
    }
  }
  void *lower = upload_values(bands[0], LENGTH), *diagonal = upload_values(bands[1], LENGTH);
  void *upper = upload_values(bands[2], LENGTH), *x = upload_values(right, LENGTH);
  size_t bytes = 0;
#define SYSTEM (Scalar *)lower, (Scalar *)diagonal, (Scalar *)upper, (Scalar *)x
#define SOLVE(name, ...)                                                                           \
  TYPED(name##_bufferSizeExt, __VA_ARGS__, &bytes)                                                 \
  TYPED(name, __VA_ARGS__, allocate(bytes))
  switch (solver) {
  case PIVOTING: SOLVE(gtsv2, M, SYSTEMS, SYSTEM, STRIDE) break;
  case NOT_PIVOTING: SOLVE(gtsv2_nopivot, M, SYSTEMS, SYSTEM, STRIDE) break;
  case STRIDED: SOLVE(gtsv2StridedBatch, M, SYSTEM, SYSTEMS, STRIDE) break;
  case INTERLEAVED: SOLVE(gtsvInterleavedBatch, algorithm, M, SYSTEM, SYSTEMS) break;
  }
  CHECK_VALUES(x, want, LENGTH);
}

static void descriptions_keep_their_fields(void) {
  accsparseMatDescr_t other;
  CHECK_OK(accsparseCreateMatDescr(&other));
  CHECK_EQ(accsparseGetMatType(other), ACCSPARSE_MATRIX_TYPE_GENERAL);
  CHECK_EQ(accsparseGetMatIndexBase(other), ACCSPARSE_INDEX_BASE_ZERO);
  CHECK_OK(accsparseSetMatType(other, ACCSPARSE_MATRIX_TYPE_HERMITIAN));
  CHECK_OK(accsparseSetMatFillMode(other, ACCSPARSE_FILL_MODE_UPPER));
  CHECK_OK(accsparseSetMatDiagType(other, ACCSPARSE_DIAG_TYPE_UNIT));
  CHECK_EQ(accsparseGetMatType(other), ACCSPARSE_MATRIX_TYPE_HERMITIAN);
  CHECK_EQ(accsparseGetMatFillMode(other), ACCSPARSE_FILL_MODE_UPPER);
  CHECK_EQ(accsparseGetMatDiagType(other), ACCSPARSE_DIAG_TYPE_UNIT);
  CHECK_OK(accsparseDestroyMatDescr(other));
}

#ifdef ACC_BACKEND_CPU
// cuSPARSE prints a message for these, or does not look.
static void bad_arguments(void) {
  const int offsets[] = {0, 1, 2}, columns[] = {0, 2};
  int *rows = (int *)upload(offsets, sizeof offsets),
      *beyond = (int *)upload(columns, sizeof columns);
  int *out = (int *)allocate(64), total = 0;
  float *x = (float *)allocate(64);
  const accsparseIndexBase_t base = ACCSPARSE_INDEX_BASE_ZERO;
  CHECK_EQ(accsparseXcsr2coo(NULL, rows, 2, 2, out, base), ACCSPARSE_STATUS_NOT_INITIALIZED);
  CHECK_INVALID(accsparseXcsr2coo(handle, NULL, 2, 2, out, base));
  CHECK_INVALID(accsparseXcoo2csr(handle, rows, -1, 2, out, base));
  CHECK_INVALID(accsparseXcoo2csr(handle, rows, 2, 2, out, (accsparseIndexBase_t)2));
  CHECK_INVALID(accsparseXcoosortByRow(handle, 2, 2, 2, rows, NULL, out, x));
  CHECK_INVALID(accsparseXcsrsort(handle, 2, 2, 2, NULL, rows, beyond, out, x));
  CHECK_INVALID(accsparseCreateIdentityPermutation(handle, 2, NULL));
  CHECK_INVALID(accsparseSnnz(handle, ACCSPARSE_DIRECTION_ROW, 3, 2, descr, x, 2, out, &total));
  CHECK_INVALID(accsparseXcsrgeam2Nnz(handle, 2, 2, descr, 2, rows, beyond, descr, 2, rows, beyond,
                                      descr, out, &total, x));
  CHECK_INVALID(accsparseScsrilu02(handle, 2, 2, descr, x, rows, rows, NULL,
                                   ACCSPARSE_SOLVE_POLICY_NO_LEVEL, x));
  CHECK_INVALID(accsparseXcsric02_zeroPivot(handle, NULL, &total));
  CHECK_INVALID(accsparseSgtsv2(handle, 4, 2, x, x, x, x, 3, x));
  CHECK_INVALID(accsparseSgtsv2StridedBatch(handle, 4, x, NULL, x, x, 1, 4, x));
  CHECK_INVALID(accsparseSgtsvInterleavedBatch(handle, 3, 4, x, x, x, x, 1, x));
  CHECK_INVALID(accsparseSetMatType(descr, (accsparseMatrixType_t)4));
  CHECK_OK(accsparseSetMatType(descr, ACCSPARSE_MATRIX_TYPE_SYMMETRIC));
  CHECK_EQ(accsparseSnnz(handle, ACCSPARSE_DIRECTION_ROW, 2, 2, descr, x, 2, out, &total),
           ACCSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
  CHECK_OK(accsparseXcsrsort(handle, 2, 3, 2, descr, rows, beyond, identity(2), x));
  CHECK_OK(accsparseSetMatType(descr, ACCSPARSE_MATRIX_TYPE_GENERAL));
  CHECK_OK(accGetLastError());
}
#endif

static void test_kind(void) {
  CHECK_OK(accsparseSetPointerMode(handle, kind.mode));
  CHECK_OK(accsparseSetMatIndexBase(descr, kind.base));
  change_formats(40);
  add(40, 40);
  for (int either = 0; either < 2; either++) {
    sort_entries(either, false);
    if (kind.base == ACCSPARSE_INDEX_BASE_ZERO) sort_entries(either, true);
    count_entries(either, 40);
    factors_agree(either);
    zero_pivots_are_found(either);
  }
  for (int solver = PIVOTING; solver < INTERLEAVED; solver++) solve_tridiagonal((Solver)solver, 0);
  for (int algorithm = 0; algorithm < 3; algorithm++) solve_tridiagonal(INTERLEAVED, algorithm);
#ifdef ACC_BACKEND_CPU
  change_formats(0);
  count_entries(true, 0);
  add(0, 40);
  add(0, 0);
#endif
  free_all();
  name_failures();
}

int main(void) {
  require_device();
  CHECK_OK(accsparseCreate(&handle));
  CHECK_OK(accsparseCreateMatDescr(&descr));
  descriptions_keep_their_fields();
#ifdef ACC_BACKEND_CPU
  bad_arguments();
#endif
  kind.format = ACCSPARSE_FORMAT_CSR;
  kind.index = ACCSPARSE_INDEX_32I;
  for (int choice = 0; choice < 16; choice++) {
    kind.type = types[choice & 3];
    kind.base = choice & 4 ? ACCSPARSE_INDEX_BASE_ONE : ACCSPARSE_INDEX_BASE_ZERO;
    kind.mode = choice & 8 ? ACCSPARSE_POINTER_MODE_DEVICE : ACCSPARSE_POINTER_MODE_HOST;
    test_kind();
  }
  CHECK_OK(accsparseDestroyMatDescr(descr));
  CHECK_OK(accsparseDestroy(handle));
  return check_status();
}
