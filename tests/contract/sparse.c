// The generic functions of <acc/sparse.h>, against dense arithmetic.
// Libraries: sparse
#include "sparse_operands.h"

// The CPU takes more combinations than cuSPARSE documents.
#ifdef ACC_BACKEND_CPU
static const bool on_cpu = true;
#else
static const bool on_cpu = false;
#endif

static const accsparseOperation_t N = ACCSPARSE_OPERATION_NON_TRANSPOSE;
static const accsparseOperation_t ops[] = {ACCSPARSE_OPERATION_NON_TRANSPOSE,
                                           ACCSPARSE_OPERATION_TRANSPOSE,
                                           ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE};
static int op_count(void) { return is_complex() || on_cpu ? 3 : 2; }

static Number alpha, beta;

// Calls NAME_bufferSize and then NAME, which takes the same arguments and a buffer.
#define RUN(name, ...)                                                                             \
  do {                                                                                             \
    size_t bytes = 0;                                                                              \
    CHECK_OK(name##_bufferSize(handle, __VA_ARGS__, &bytes));                                      \
    CHECK_OK(name(handle, __VA_ARGS__, allocate(bytes)));                                          \
  } while (0)
#define RUN_PREPROCESSED(name, ...)                                                                \
  do {                                                                                             \
    size_t bytes = 0;                                                                              \
    CHECK_OK(name##_bufferSize(handle, __VA_ARGS__, &bytes));                                      \
    void *buffer = allocate(bytes);                                                                \
    CHECK_OK(name##_preprocess(handle, __VA_ARGS__, buffer));                                      \
    CHECK_OK(name(handle, __VA_ARGS__, buffer));                                                   \
  } while (0)

// ---- Descriptions, which last until destroy_all ----

static accsparseSpMatDescr_t sparse_matrices[16];
static accsparseDnMatDescr_t dense_matrices[16];
static accsparseDnVecDescr_t vectors[16];
static int sparse_count, dense_count, vector_count;

static void destroy_all(void) {
  free_all();
  while (sparse_count) CHECK_OK(accsparseDestroySpMat(sparse_matrices[--sparse_count]));
  while (dense_count) CHECK_OK(accsparseDestroyDnMat(dense_matrices[--dense_count]));
  while (vector_count) CHECK_OK(accsparseDestroyDnVec(vectors[--vector_count]));
  name_failures();
}

static accsparseSpMatDescr_t describe(int rows, int columns, Stored s) {
  accsparseSpMatDescr_t *made = &sparse_matrices[sparse_count++];
  if (kind.format == ACCSPARSE_FORMAT_COO)
    CHECK_OK(accsparseCreateCoo(made, rows, columns, s.count, s.outer, s.inner, s.values,
                                kind.index, kind.base, kind.type));
  else
    CHECK_OK((kind.format == ACCSPARSE_FORMAT_CSR ? accsparseCreateCsr : accsparseCreateCsc)(
        made, rows, columns, s.count, s.outer, s.inner, s.values, kind.index, kind.index, kind.base,
        kind.type));
  return *made;
}

static accsparseSpMatDescr_t sparse(Matrix m) {
  return describe(m.rows, m.columns, store(arrays_of(m)));
}

// Reads a description back, and checks what never changes in it.
static Stored stored_in(accsparseSpMatDescr_t matrix) {
  Stored s = {0, NULL, NULL, NULL};
  int64_t rows = 0, columns = 0, count = 0;
  accsparseIndexType_t offset = kind.index, index;
  accsparseIndexBase_t base;
  accsparseFormat_t format;
  accDataType type;
  if (kind.format == ACCSPARSE_FORMAT_COO)
    CHECK_OK(accsparseCooGet(matrix, &rows, &columns, &count, &s.outer, &s.inner, &s.values, &index,
                             &base, &type));
  else
    CHECK_OK((kind.format == ACCSPARSE_FORMAT_CSR ? accsparseCsrGet : accsparseCscGet)(
        matrix, &rows, &columns, &count, &s.outer, &s.inner, &s.values, &offset, &index, &base,
        &type));
  CHECK_OK(accsparseSpMatGetFormat(matrix, &format));
  CHECK(offset == kind.index && index == kind.index && base == kind.base && type == kind.type &&
        format == kind.format);
  s.count = (int)count;
  return s;
}

// Gives a result the arrays that its count needs. It keeps `offsets`, if there are any.
static void give_arrays(accsparseSpMatDescr_t matrix, void *offsets) {
  int64_t rows = 0, columns = 0, count = 0;
  CHECK_OK(accsparseSpMatGetSize(matrix, &rows, &columns, &count));
  const Stored s = room_for(CELLS, (int)count);
  CHECK_OK((kind.format == ACCSPARSE_FORMAT_CSR ? accsparseCsrSetPointers
            : kind.format == ACCSPARSE_FORMAT_CSC
                ? accsparseCscSetPointers
                : accsparseCooSetPointers)(matrix, offsets ? offsets : s.outer, s.inner, s.values));
}

static bool is_by_rows(void) { return kind.order == ACCSPARSE_ORDER_ROW; }
static int ld_of(const Matrix *m) { return (is_by_rows() ? m->columns : m->rows) + 1; }
static int span_of(const Matrix *m) { return ld_of(m) * (is_by_rows() ? m->rows : m->columns); }

// Lays out a batch with gaps, which nothing may change.
static const Number *laid_out(const Matrix *batch, int count) {
  static Number values[ROOM];
  const int ld = ld_of(batch), span = span_of(batch);
  for (int i = 0; i < count * span; i++) values[i] = 77;
  for (int k = 0; k < count; k++)
    for (int i = 0; i < batch->rows; i++)
      for (int j = 0; j < batch->columns; j++)
        values[k * span + (is_by_rows() ? i * ld + j : j * ld + i)] = batch[k].at[i][j];
  return values;
}

static accsparseDnMatDescr_t dense_batch(const Matrix *batch, int count) {
  accsparseDnMatDescr_t *made = &dense_matrices[dense_count++];
  CHECK_OK(accsparseCreateDnMat(made, batch->rows, batch->columns, ld_of(batch),
                                upload_values(laid_out(batch, count), count * span_of(batch)),
                                kind.type, kind.order));
  if (count > 1) CHECK_OK(accsparseDnMatSetStridedBatch(*made, count, span_of(batch)));
  return *made;
}

static accsparseDnMatDescr_t dense(Matrix m) { return dense_batch(&m, 1); }

static void check_batch(accsparseDnMatDescr_t got, const Matrix *want, int count, int line) {
  void *values = NULL;
  CHECK_OK(accsparseDnMatGetValues(got, &values));
  check_values(values, laid_out(want, count), count * span_of(want), __FILE__, line);
}

static void check_dense(accsparseDnMatDescr_t got, Matrix want, int line) {
  check_batch(got, &want, 1, line);
}

// A vector is a matrix of one column.
static accsparseDnVecDescr_t vector(Matrix m) {
  const Matrix row = after(ACCSPARSE_OPERATION_TRANSPOSE, m);
  accsparseDnVecDescr_t *made = &vectors[vector_count++];
  CHECK_OK(accsparseCreateDnVec(made, m.rows, upload_values(row.at[0], m.rows), kind.type));
  return *made;
}

static void check_vector(accsparseDnVecDescr_t got, Matrix want, int line) {
  const Matrix row = after(ACCSPARSE_OPERATION_TRANSPOSE, want);
  void *values = NULL;
  CHECK_OK(accsparseDnVecGetValues(got, &values));
  check_values(values, row.at[0], want.rows, __FILE__, line);
}

static Matrix full(int rows, int columns) { return random_matrix(rows, columns, 100); }

// What a beta of 0 multiplies. The CPU is known not to read it.
static Matrix unread(int rows, int columns) {
  return sum(on_cpu ? NAN : 1, full(rows, columns), 0, full(rows, columns));
}

// ---- Tests ----

static void vector_operations(int percent) {
  const Matrix x = random_matrix(11, 1, percent), y = full(11, 1);
  const Stored s = store(arrays_at(x, x, ACCSPARSE_FORMAT_CSC));
  accsparseSpVecDescr_t X;
  CHECK_OK(
      accsparseCreateSpVec(&X, 11, s.count, s.inner, s.values, kind.index, kind.base, kind.type));
  accsparseDnVecDescr_t Y = vector(y);
  for (int op = 0; op <= 2 * is_complex(); op += 2) {
    void *result = scalar_room();
    RUN(accsparseSpVV, ops[op], X, Y, result, kind.type);
    const Matrix want = product(after(op ? op : 1, x), y);
    CHECK_VALUES(result, want.at[0], 1);
  }
  CHECK_OK(accsparseAxpby(handle, scalar(alpha), X, scalar(beta), Y));
  check_vector(Y, sum(alpha, x, beta, y), __LINE__);

  const Matrix under_x = masked(y, x), rest = sum(1, y, -1, under_x);
  CHECK_OK(accsparseScatter(handle, X, Y = vector(y)));
  check_vector(Y, sum(1, x, 1, rest), __LINE__);

  CHECK_OK(accsparseRot(handle, scalar(0.6), scalar(0.8), X, Y = vector(y)));
  check_vector(Y, sum(1, sum(0.6, under_x, -0.8, x), 1, rest), __LINE__);
  CHECK_STORED(s, arrays_at(sum(0.6, x, 0.8, y), x, ACCSPARSE_FORMAT_CSC));

  CHECK_OK(accsparseGather(handle, vector(y), X));
  CHECK_STORED(s, arrays_at(y, x, ACCSPARSE_FORMAT_CSC));
  CHECK_OK(accsparseDestroySpVec(X));
  destroy_all();
}

static void times_vector(int op, int percent) {
  const Matrix a = random_matrix(7, 5, percent), x = full(5, 1), y = full(7, 1);
  accsparseSpMatDescr_t A = sparse(after(op, a));
  accsparseDnVecDescr_t X = vector(x), Y = vector(y), Z = vector(unread(7, 1));
  RUN(accsparseSpMV, ops[op], scalar(alpha), A, X, scalar(0), Z, kind.type,
      ACCSPARSE_SPMV_ALG_DEFAULT);
  check_vector(Z, sum(alpha, product(a, x), 0, y), __LINE__);
  RUN_PREPROCESSED(accsparseSpMV, ops[op], scalar(alpha), A, X, scalar(beta), Y, kind.type,
                   ACCSPARSE_SPMV_ALG_DEFAULT);
  check_vector(Y, sum(alpha, product(a, x), beta, y), __LINE__);
  destroy_all();
}

static void times_matrix(int opA, int opB, int percent) {
  const int width = 19; // More than the CPU takes at once.
  const Matrix a = random_matrix(7, 5, percent), b = full(5, width), c = full(7, width);
  accsparseSpMatDescr_t A = sparse(after(opA, a));
  accsparseDnMatDescr_t B = dense(after(opB, b)), C = dense(c), Z = dense(unread(7, width));
  RUN(accsparseSpMM, ops[opA], ops[opB], scalar(alpha), A, B, scalar(0), Z, kind.type,
      ACCSPARSE_SPMM_ALG_DEFAULT);
  check_dense(Z, sum(alpha, product(a, b), 0, c), __LINE__);
  RUN_PREPROCESSED(accsparseSpMM, ops[opA], ops[opB], scalar(alpha), A, B, scalar(beta), C,
                   kind.type, ACCSPARSE_SPMM_ALG_DEFAULT);
  check_dense(C, sum(alpha, product(a, b), beta, c), __LINE__);
  destroy_all();
}

static void sampled_product(int opA, int opB, int percent) {
  const Matrix a = full(7, 4), b = full(4, 5), c = random_matrix(7, 5, percent);
  accsparseDnMatDescr_t A = dense(after(opA, a)), B = dense(after(opB, b));
  accsparseSpMatDescr_t C = sparse(c);
  RUN_PREPROCESSED(accsparseSDDMM, ops[opA], ops[opB], scalar(alpha), A, B, scalar(beta), C,
                   kind.type, ACCSPARSE_SDDMM_ALG_DEFAULT);
  CHECK_STORED(stored_in(C), arrays_at(sum(alpha, product(a, b), beta, c), c, kind.format));
  destroy_all();
}

static Arrays joined(Matrix first, Matrix second) {
  Arrays both = arrays_of(first);
  const Arrays more = arrays_of(second);
  memcpy(both.outer + both.outer_count, more.outer, more.outer_count * sizeof(int));
  memcpy(both.inner + both.count, more.inner, more.count * sizeof(int));
  memcpy(both.values + both.count, more.values, more.count * sizeof(Number));
  both.outer_count += more.outer_count;
  both.count += more.count;
  return both;
}

// A square matrix with as many entries in another pattern. cuSPARSE ignores the stride of a CSR
// batch's offsets, so for a GPU each row keeps its length.
static Matrix in_other_pattern(Matrix m) {
  if (on_cpu || kind.format == ACCSPARSE_FORMAT_COO) return after(1, m);
  Matrix mirrored = m;
  for (int i = 0; i < m.rows; i++)
    for (int j = 0; j < m.columns; j++) mirrored.at[i][j] = m.at[i][m.columns - 1 - j];
  return mirrored;
}

// A batch of two, of which `distinct` differ. A stride of 0 repeats the first.
static accsparseDnMatDescr_t dense_pair(const Matrix *pair, int distinct) {
  accsparseDnMatDescr_t batch = dense_batch(pair, distinct);
  if (distinct == 1) CHECK_OK(accsparseDnMatSetStridedBatch(batch, 2, 0));
  return batch;
}

static accsparseSpMatDescr_t sparse_pair(const Matrix *pair, int distinct) {
  Stored s = store(joined(pair[0], pair[1]));
  s.count /= 2;
  accsparseSpMatDescr_t batch = describe(pair->rows, pair->columns, s);
  const int offsets = distinct == 1 ? 0 : pair->rows + 1, entries = distinct == 1 ? 0 : s.count;
  CHECK_OK(kind.format == ACCSPARSE_FORMAT_COO
               ? accsparseCooSetStridedBatch(batch, 2, entries)
               : accsparseCsrSetStridedBatch(batch, 2, offsets, entries));
  int count = 0;
  CHECK_OK(accsparseSpMatGetStridedBatch(batch, &count));
  CHECK_EQ(count, 2);
  return batch;
}

static void batched_product(int of_a, int of_b) {
  const Matrix first = random_matrix(6, 6, 40), a[] = {first, in_other_pattern(first)};
  const Matrix b[] = {full(6, 3), full(6, 3)};
  Matrix c[] = {full(6, 3), full(6, 3)};
  accsparseSpMatDescr_t A = sparse_pair(a, of_a);
  accsparseDnMatDescr_t B = dense_pair(b, of_b), C = dense_pair(c, 2);
  RUN(accsparseSpMM, N, N, scalar(alpha), A, B, scalar(beta), C, kind.type,
      ACCSPARSE_SPMM_ALG_DEFAULT);
  for (int i = 0; i < 2; i++) c[i] = sum(alpha, product(a[i % of_a], b[i % of_b]), beta, c[i]);
  check_batch(C, c, 2, __LINE__);
  destroy_all();
}

static void batches_must_be_as_long(void) {
  const Matrix pair[] = {full(6, 6), full(6, 6)};
  CHECK_INVALID(accsparseSpMM(handle, N, N, scalar(1), sparse(*pair), dense_pair(pair, 2),
                              scalar(0), dense_pair(pair, 2), kind.type, ACCSPARSE_SPMM_ALG_DEFAULT,
                              allocate(ROOM)));
  CHECK_INVALID(accsparseSDDMM(handle, N, N, scalar(1), dense(*pair), dense_pair(pair, 2),
                               scalar(0), sparse_pair(pair, 2), kind.type,
                               ACCSPARSE_SDDMM_ALG_DEFAULT, allocate(ROOM)));
  destroy_all();
}

static void batched_sampled_product(int of_a, int of_b) {
  const Matrix a[] = {full(6, 3), full(6, 3)}, b[] = {full(3, 6), full(3, 6)};
  const Matrix first = random_matrix(6, 6, 40);
  Matrix c[] = {first, in_other_pattern(first)};
  accsparseDnMatDescr_t A = dense_pair(a, of_a), B = dense_pair(b, of_b);
  accsparseSpMatDescr_t C = sparse_pair(c, 2);
  RUN(accsparseSDDMM, N, N, scalar(2), A, B, scalar(1), C, kind.type, ACCSPARSE_SDDMM_ALG_DEFAULT);
  for (int i = 0; i < 2; i++)
    c[i] = masked(sum(2, product(a[i % of_a], b[i % of_b]), 1, c[i]), c[i]);
  Stored both = stored_in(C);
  both.count *= 2;
  CHECK_STORED(both, joined(c[0], c[1]));
  destroy_all();
}

// Goes through the steps of SpGEMM, and gives the status of the one that computes.
static accsparseStatus_t multiply_sparse(accsparseSpMatDescr_t A, accsparseSpMatDescr_t B,
                                         Number factor, accsparseSpMatDescr_t C) {
  const Stored before = stored_in(C);
  const void *first = scalar(alpha), *second = scalar(factor);
  accsparseSpGEMMDescr_t steps;
  size_t bytes = 0;
  CHECK_OK(accsparseSpGEMM_createDescr(&steps));
#define OPERANDS handle, N, N, first, A, B, second, C, kind.type, ACCSPARSE_SPGEMM_DEFAULT, steps
  CHECK_OK(accsparseSpGEMM_workEstimation(OPERANDS, &bytes, NULL));
  CHECK_OK(accsparseSpGEMM_workEstimation(OPERANDS, &bytes, allocate(bytes)));
  CHECK_OK(accsparseSpGEMM_compute(OPERANDS, &bytes, NULL));
  const accsparseStatus_t status = accsparseSpGEMM_compute(OPERANDS, &bytes, allocate(bytes));
  if (!before.count) give_arrays(C, before.outer);
  if (!status) CHECK_OK(accsparseSpGEMM_copy(OPERANDS));
#undef OPERANDS
  CHECK_OK(accDeviceSynchronize());
  CHECK_OK(accsparseSpGEMM_destroyDescr(steps));
  return status;
}

static void sparse_product(int percent) {
  const Matrix a = random_matrix(7, 5, percent), b = random_matrix(5, 9, 30), ab = product(a, b);
  Matrix pattern = random_matrix(7, 9, 0); // Complex sums may cancel, and their entries stay.
  for (int i = 0; i < 7 * 9 * 5; i++)
    if (a.at[i / 45][i % 5] * b.at[i % 5][i / 5 % 9] != 0) pattern.at[i / 45][i / 5 % 9] = 1;
  // Programs give C its offsets either at once or with the other arrays.
  const Stored none = {0, is_by_rows() ? room_for(8, 0).outer : NULL, NULL, NULL};
  accsparseSpMatDescr_t A = sparse(a), B = sparse(b), C = describe(7, 9, none);
  CHECK_OK(multiply_sparse(A, B, 0, C));
  CHECK_STORED(stored_in(C), arrays_at(sum(alpha, ab, 0, ab), pattern, kind.format));
  CHECK_OK(multiply_sparse(A, B, beta, C));
  CHECK_STORED(stored_in(C), arrays_at(sum(alpha, ab, beta * alpha, ab), pattern, kind.format));
  if (on_cpu) CHECK_INVALID(multiply_sparse(A, B, beta, sparse(full(7, 9))));
  destroy_all();
}

// The other triangle and a unit diagonal's values are there, and must be ignored.
static accsparseSpMatDescr_t triangular(int op, bool is_upper, bool is_unit, Matrix *effective) {
  Matrix a = random_matrix(6, 6, 50);
  for (int i = 0; i < 6; i++) a.at[i][i] = number(8, 1);
  a = sum(0.25, a, 0, a);
  *effective = after(op, triangle(a, is_upper, is_unit));
  accsparseSpMatDescr_t A = sparse(a);
  accsparseFillMode_t fill = is_upper ? ACCSPARSE_FILL_MODE_UPPER : ACCSPARSE_FILL_MODE_LOWER;
  accsparseDiagType_t diagonal = is_unit ? ACCSPARSE_DIAG_TYPE_UNIT : ACCSPARSE_DIAG_TYPE_NON_UNIT;
  CHECK_OK(accsparseSpMatSetAttribute(A, ACCSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CHECK_OK(accsparseSpMatSetAttribute(A, ACCSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  CHECK_OK(accsparseSpMatGetAttribute(A, ACCSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CHECK_EQ(fill == ACCSPARSE_FILL_MODE_UPPER, is_upper);
  return A;
}

static void solve_vector(int op, bool is_upper, bool is_unit, bool in_place) {
  Matrix a;
  accsparseSpMatDescr_t A = triangular(op, is_upper, is_unit, &a);
  const Matrix y = full(6, 1);
  accsparseDnVecDescr_t X = vector(product(a, y)), Y = in_place ? X : vector(unread(6, 1));
  const void *factor = scalar(alpha);
  accsparseSpSVDescr_t steps;
  size_t bytes = 0;
  CHECK_OK(accsparseSpSV_createDescr(&steps));
#define OPERANDS handle, ops[op], factor, A, X, Y, kind.type, ACCSPARSE_SPSV_ALG_DEFAULT, steps
  CHECK_OK(accsparseSpSV_bufferSize(OPERANDS, &bytes));
  if (on_cpu) CHECK_INVALID(accsparseSpSV_solve(OPERANDS));
  CHECK_OK(accsparseSpSV_analysis(OPERANDS, allocate(bytes)));
  CHECK_OK(accsparseSpSV_solve(OPERANDS));
#undef OPERANDS
  check_vector(Y, sum(alpha, y, 0, y), __LINE__);
  CHECK_OK(accsparseSpSV_destroyDescr(steps));
  destroy_all();
}

static void solve_matrix(int opA, int opB, bool is_upper, bool is_unit) {
  Matrix a;
  accsparseSpMatDescr_t A = triangular(opA, is_upper, is_unit, &a);
  const Matrix c = full(6, 3);
  accsparseDnMatDescr_t B = dense(after(opB, product(a, c)));
  accsparseDnMatDescr_t C = !opB && is_upper ? B : dense(unread(6, 3));
  const void *factor = scalar(alpha);
  accsparseSpSMDescr_t steps;
  size_t bytes = 0;
  CHECK_OK(accsparseSpSM_createDescr(&steps));
#define OPERANDS                                                                                   \
  handle, ops[opA], ops[opB], factor, A, B, C, kind.type, ACCSPARSE_SPSM_ALG_DEFAULT, steps
  CHECK_OK(accsparseSpSM_bufferSize(OPERANDS, &bytes));
  CHECK_OK(accsparseSpSM_analysis(OPERANDS, allocate(bytes)));
  CHECK_OK(accsparseSpSM_solve(OPERANDS));
#undef OPERANDS
  check_dense(C, sum(alpha, c, 0, c), __LINE__);
  CHECK_OK(accsparseSpSM_destroyDescr(steps));
  destroy_all();
}

static void conversions(int rows, int columns, int percent) {
  const Matrix a = random_matrix(rows, columns, percent);
  accsparseSpMatDescr_t from = sparse(a);
  accsparseDnMatDescr_t middle = dense(full(rows, columns));
  RUN(accsparseSparseToDense, from, middle, ACCSPARSE_SPARSETODENSE_ALG_DEFAULT);
  check_dense(middle, a, __LINE__);

  const Stored none = {0, kind.format == ACCSPARSE_FORMAT_COO ? NULL : room_for(MOST, 0).outer,
                       NULL, NULL};
  accsparseSpMatDescr_t to = describe(rows, columns, none);
  const accsparseDenseToSparseAlg_t algorithm = ACCSPARSE_DENSETOSPARSE_ALG_DEFAULT;
  size_t bytes = 0;
  CHECK_OK(accsparseDenseToSparse_bufferSize(handle, middle, to, algorithm, &bytes));
  void *buffer = allocate(bytes);
  CHECK_OK(accsparseDenseToSparse_analysis(handle, middle, to, algorithm, buffer));
  give_arrays(to, none.outer);
  CHECK_OK(accsparseDenseToSparse_convert(handle, middle, to, algorithm, buffer));
  CHECK_STORED(stored_in(to), arrays_of(a));
  destroy_all();
}

// A graph keeps the operands that were described at the capture, and reads their memory each time.
static void captured_product(void) {
  const Matrix a = random_matrix(7, 5, 40), x = full(5, 1), y = full(7, 1);
  accsparseSpMatDescr_t A = sparse(a);
  accsparseDnVecDescr_t X = vector(x), Y = vector(y);
  const void *first = scalar(alpha), *second = scalar(1);
  const accsparseSpMVAlg_t algorithm = ACCSPARSE_SPMV_ALG_DEFAULT;
  size_t bytes = 0;
  CHECK_OK(
      accsparseSpMV_bufferSize(handle, N, first, A, X, second, Y, kind.type, algorithm, &bytes));
  void *buffer = allocate(bytes);
  accStream_t stream, told;
  accGraph_t graph;
  accGraphExec_t exec;
  CHECK_OK(accStreamCreate(&stream));
  CHECK_OK(accsparseSetStream(handle, stream));
  CHECK_OK(accsparseGetStream(handle, &told));
  CHECK(told == stream);
  CHECK_OK(accStreamBeginCapture(stream, accStreamCaptureModeGlobal));
  CHECK_OK(accsparseSpMV(handle, N, first, A, X, second, Y, kind.type, algorithm, buffer));
  CHECK_OK(accStreamEndCapture(stream, &graph));
  check_vector(Y, y, __LINE__);
  CHECK_OK(accsparseDnVecSetValues(X, allocate(5 * value_bytes())));
  CHECK_OK(accGraphInstantiateWithFlags(&exec, graph, 0));
  for (int i = 0; i < 2; i++) CHECK_OK(accGraphLaunch(exec, stream));
  check_vector(Y, sum(2 * alpha, product(a, x), 1, y), __LINE__);
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accsparseSetStream(handle, NULL));
  CHECK_OK(accStreamDestroy(stream));
  destroy_all();
}

static void test_products(int percent) {
  const bool is_csr = kind.format == ACCSPARSE_FORMAT_CSR;
  if (is_csr) vector_operations(percent);
  for (int opA = 0; opA < op_count(); opA++) {
    times_vector(opA, percent);
    for (int opB = 0; opB < op_count(); opB++) {
      times_matrix(opA, opB, percent);
      if (on_cpu || (is_csr && opA < 2 && opB < 2)) sampled_product(opA, opB, percent);
    }
  }
  if (is_csr && (on_cpu || kind.index == ACCSPARSE_INDEX_32I)) sparse_product(percent);
}

static void test_solves(void) {
  for (int op = 0; op < op_count(); op++)
    for (int shape = 0; shape < 4; shape++) {
      solve_vector(op, shape & 1, shape & 2, is_by_rows());
      for (int opB = 0; opB < 2; opB++) solve_matrix(op, opB, shape & 1, shape & 2);
    }
}

static void test_kind(void) {
  alpha = number(2, -1);
  beta = number(-3, 2);
  CHECK_OK(accsparseSetPointerMode(handle, kind.mode));
  test_products(40);
  if (on_cpu) test_products(0);
  if (on_cpu || kind.format != ACCSPARSE_FORMAT_CSC) test_solves();
  for (int counts = 1; counts < 4 && kind.format != ACCSPARSE_FORMAT_CSC; counts++) {
    batched_product(1 + counts % 2, 1 + counts / 2);
    if (on_cpu || kind.format == ACCSPARSE_FORMAT_CSR)
      batched_sampled_product(1 + counts % 2, 1 + counts / 2);
  }
  const int shapes[][3] = {{7, 5, 40}, {1, 6, 70}, {6, 1, 70}, {3, 4, 0}, {0, 4, 0}, {4, 0, 0}};
  for (int i = 0; i < (on_cpu ? 6 : 3); i++) conversions(shapes[i][0], shapes[i][1], shapes[i][2]);
  captured_product();
}

// (1 2; 0 3) (4 5) in a narrow type, summed in a wider one.
static void mixed_product(accDataType narrow, size_t size, const void *numbers, accDataType wide,
                          const void *one, const void *want) {
  const int offsets[] = {0, 2, 3}, columns[] = {0, 1, 1}, zeros[] = {0, 0};
  void *result = upload(zeros, sizeof zeros);
  accsparseConstSpMatDescr_t A;
  accsparseConstDnVecDescr_t X;
  accsparseDnVecDescr_t Y;
  CHECK_OK(accsparseCreateConstCsr(&A, 2, 2, 3, upload(offsets, sizeof offsets),
                                   upload(columns, sizeof columns), upload(numbers, 3 * size),
                                   ACCSPARSE_INDEX_32I, ACCSPARSE_INDEX_32I,
                                   ACCSPARSE_INDEX_BASE_ZERO, narrow));
  CHECK_OK(
      accsparseCreateConstDnVec(&X, 2, upload((const char *)numbers + 3 * size, 2 * size), narrow));
  CHECK_OK(accsparseCreateDnVec(&Y, 2, result, wide));
  RUN(accsparseSpMV, N, one, A, X, zeros, Y, wide, ACCSPARSE_SPMV_ALG_DEFAULT);
  int got[2];
  download(got, result, sizeof got);
  CHECK(!memcmp(got, want, sizeof got));
  CHECK_OK(accsparseDestroySpMat(A));
  CHECK_OK(accsparseDestroyDnVec(X));
  CHECK_OK(accsparseDestroyDnVec(Y));
  destroy_all();
}

static void mixed_products(void) {
  const int8_t bytes[] = {1, 2, 3, 4, 5};
  const uint16_t halves[] = {0x3c00, 0x4000, 0x4200, 0x4400, 0x4500};
  const int ints[] = {1, 14, 15};
  const float floats[] = {1, 14, 15};
  mixed_product(ACC_R_8I, 1, bytes, ACC_R_32I, ints, ints + 1);
  mixed_product(ACC_R_8I, 1, bytes, ACC_R_32F, floats, floats + 1);
  mixed_product(ACC_R_16F, 2, halves, ACC_R_32F, floats, floats + 1);
}

// cuSPARSE prints a message for these, and does not document which status each gives.
static void bad_arguments(void) {
  accsparseSpMatDescr_t A = sparse(full(3, 2)), no_matrix;
  accsparseDnVecDescr_t X = vector(full(2, 1)), Y = vector(full(3, 1)), no_vector;
  accsparseDnMatDescr_t B = dense(full(2, 2)), no_dense;
  const accsparseSpMVAlg_t any = ACCSPARSE_SPMV_ALG_DEFAULT;
  const accDataType type = kind.type;
  const Stored s = stored_in(A), missing = {6, NULL, NULL, NULL};
  void *one = scalar(1);
  CHECK_EQ(accsparseSpMV(NULL, N, one, A, X, one, Y, type, any, NULL),
           ACCSPARSE_STATUS_NOT_INITIALIZED);
  CHECK_INVALID(accsparseSpMV(handle, (accsparseOperation_t)3, one, A, X, one, Y, type, any, NULL));
  CHECK_INVALID(accsparseSpMV(handle, N, NULL, A, X, one, Y, type, any, NULL));
  CHECK_INVALID(accsparseSpMV(handle, N, one, NULL, X, one, Y, type, any, NULL));
  CHECK_INVALID(accsparseSpMV(handle, N, one, A, Y, one, X, type, any, NULL));
  CHECK_INVALID(accsparseSpMV(handle, N, one, describe(3, 2, missing), X, one, Y, type, any, NULL));
  const accDataType others[] = {ACC_R_32F, ACC_C_32F, ACC_R_32I, ACC_R_8I, ACC_R_8U};
  for (int i = 0; i < 5; i++)
    CHECK_UNSUPPORTED(accsparseSpMV(handle, N, one, A, X, one, Y, others[i], any, NULL));
  CHECK_INVALID(accsparseSpMV_bufferSize(handle, N, one, A, X, one, Y, type, any, NULL));
  CHECK_INVALID(
      accsparseSpMM(handle, N, N, one, A, B, one, B, type, ACCSPARSE_SPMM_ALG_DEFAULT, NULL));
  CHECK_INVALID(
      accsparseSDDMM(handle, N, N, one, B, B, one, A, type, ACCSPARSE_SDDMM_ALG_DEFAULT, NULL));
  CHECK_INVALID(accsparseSparseToDense(handle, A, B, ACCSPARSE_SPARSETODENSE_ALG_DEFAULT, NULL));
  CHECK_INVALID(
      accsparseDenseToSparse_analysis(handle, B, NULL, ACCSPARSE_DENSETOSPARSE_ALG_DEFAULT, NULL));
  CHECK_INVALID(accsparseGather(handle, Y, NULL));
  CHECK_INVALID(accsparseAxpby(handle, one, NULL, one, Y));
  CHECK_INVALID(accsparseCooSetPointers(A, s.outer, s.inner, s.values));
  CHECK_INVALID(accsparseSpMatSetAttribute(A, ACCSPARSE_SPMAT_FILL_MODE, one, 1));
  CHECK_INVALID(accsparseDnMatSetStridedBatch(B, 0, 4));
  CHECK_INVALID(accsparseCreateDnVec(&no_vector, -1, s.values, type));
  CHECK_INVALID(accsparseCreateDnVec(NULL, 1, s.values, type));
  CHECK_INVALID(accsparseCreateDnMat(&no_dense, 3, 2, 2, s.values, type, ACCSPARSE_ORDER_COL));
  CHECK_INVALID(accsparseCreateCoo(&no_matrix, 1, INT64_C(1) << 32, 0, NULL, NULL, NULL,
                                   ACCSPARSE_INDEX_32I, kind.base, type));
  CHECK_OK(accGetLastError());
  destroy_all();
}

static void choose_kind(int choice) {
  const accsparseFormat_t formats[] = {ACCSPARSE_FORMAT_CSR, ACCSPARSE_FORMAT_CSC,
                                       ACCSPARSE_FORMAT_COO};
  kind.type = types[choice & 3];
  kind.index = choice & 4 ? ACCSPARSE_INDEX_64I : ACCSPARSE_INDEX_32I;
  kind.base = choice & 8 ? ACCSPARSE_INDEX_BASE_ONE : ACCSPARSE_INDEX_BASE_ZERO;
  kind.order = choice & 16 ? ACCSPARSE_ORDER_ROW : ACCSPARSE_ORDER_COL;
  kind.format = formats[choice / 32];
  // This meets each value of the others, without doubling the combinations.
  kind.mode = choice % 3 == 2 ? ACCSPARSE_POINTER_MODE_DEVICE : ACCSPARSE_POINTER_MODE_HOST;
}

int main(void) {
  require_device();
  int version = 0;
  CHECK_OK(accsparseCreate(&handle));
  CHECK_OK(accsparseGetVersion(handle, &version));
  CHECK(version > 0);
  CHECK(!strcmp(accsparseGetErrorName(ACCSPARSE_STATUS_ZERO_PIVOT), "CUSPARSE_STATUS_ZERO_PIVOT"));
  choose_kind(1);
  batches_must_be_as_long();
  mixed_products();
  if (on_cpu) bad_arguments();
  for (int choice = 0; choice < 3 * 32; choice++) {
    choose_kind(choice);
    test_kind();
  }
  CHECK_OK(accsparseDestroy(handle));
  return check_status();
}
