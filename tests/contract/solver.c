// <acc/solver.h>: what each routine gives is multiplied out, and compared with what it was given.
// Libraries: solver
#include "check.h"
#include "silence.h"

#include <acc/solver.h>

#include <stdbool.h>
#include <string.h>

typedef accDoubleComplex Number;
// Every matrix on the device has the leading dimension LD, and room for a batch of two.
enum { MOST = 7, LD = 9, ROOM_BYTES = 2 * LD * LD * (int)sizeof(Number), WORK_BYTES = 1 << 26 };

static accsolverDnHandle_t handle;
static accsolverSyevjInfo_t syevj_settings;
static accsolverGesvdjInfo_t gesvdj_settings;
static void *A, *B, *U, *V, *W, *integers, **pointers; // Managed.
static int *info;
static void *work, *host_work;
static int lwork;
#ifndef ACC_BACKEND_HIP
static accsolverDnParams_t params;
static size_t device_bytes, host_bytes;
#endif

static accDataType type, real_type; // What is being tested.
static bool is_generic;             // Whether through the routines that take it as an argument.

static const accblasFillMode_t LOWER = ACCBLAS_FILL_MODE_LOWER, UPPER = ACCBLAS_FILL_MODE_UPPER;
static const accsolverEigMode_t VECTORS = ACCSOLVER_EIG_MODE_VECTOR,
                                VALUES = ACCSOLVER_EIG_MODE_NOVECTOR;

// ---- Calling the routine for `type` ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
// In the arguments, T is the type of an element and R is its real type.
#define CALL_AS(Element, Real, function, ...)                                                      \
  {                                                                                                \
    typedef Element T __attribute__((unused));                                                     \
    typedef Real R __attribute__((unused));                                                        \
    CHECK_OK(function(handle, __VA_ARGS__));                                                       \
  }
#define CALL(for_real, for_complex, ...)                                                           \
  do {                                                                                             \
    if (type == ACC_R_32F) CALL_AS(float, float, accsolverDnS##for_real, __VA_ARGS__);             \
    if (type == ACC_R_64F) CALL_AS(double, double, accsolverDnD##for_real, __VA_ARGS__);           \
    if (type == ACC_C_32F) CALL_AS(accComplex, float, accsolverDnC##for_complex, __VA_ARGS__);     \
    if (type == ACC_C_64F) CALL_AS(Number, double, accsolverDnZ##for_complex, __VA_ARGS__);        \
    CHECK_OK(accDeviceSynchronize());                                                              \
  } while (0)
#define SIZE(for_real, for_complex, ...)                                                           \
  do {                                                                                             \
    CALL(for_real##_bufferSize, for_complex##_bufferSize, __VA_ARGS__);                            \
    CHECK(lwork >= 0 && lwork <= WORK_BYTES / (int)sizeof(Number));                                \
  } while (0)
#define WORK (T *)work, lwork, info

#define GENERIC(name, ...)                                                                         \
  (CHECK_OK(accsolverDnX##name(handle, params, __VA_ARGS__)), CHECK_OK(accDeviceSynchronize()))
#define GENERIC_SIZE(name, ...)                                                                    \
  (GENERIC(name##_bufferSize, __VA_ARGS__, type, &device_bytes, &host_bytes),                      \
   CHECK(device_bytes <= WORK_BYTES && host_bytes <= WORK_BYTES))
#define GENERIC_WORK type, work, device_bytes, host_work, host_bytes, info
// NOLINTEND(bugprone-macro-parentheses)

// Each returns the `info`.
static int getrf(int m, int n, void *pivots) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC_SIZE(getrf, m, n, type, A, LD);
    GENERIC(getrf, m, n, type, A, LD, (int64_t *)pivots, GENERIC_WORK);
    return *info;
  }
#endif
  SIZE(getrf, getrf, m, n, (T *)A, LD, &lwork);
  CALL(getrf, getrf, m, n, (T *)A, LD, (T *)work, (int *)pivots, info);
  return *info;
}

static int getrs(accblasOperation_t op, int n, int nrhs, void *pivots) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC(getrs, op, n, nrhs, type, A, LD, (int64_t *)pivots, type, B, LD, info);
    return *info;
  }
#endif
  CALL(getrs, getrs, op, n, nrhs, (T *)A, LD, (int *)pivots, (T *)B, LD, info);
  return *info;
}

static int potrf(accblasFillMode_t uplo, int n) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC_SIZE(potrf, uplo, n, type, A, LD);
    GENERIC(potrf, uplo, n, type, A, LD, GENERIC_WORK);
    return *info;
  }
#endif
  SIZE(potrf, potrf, uplo, n, (T *)A, LD, &lwork);
  CALL(potrf, potrf, uplo, n, (T *)A, LD, WORK);
  return *info;
}

static int potrs(accblasFillMode_t uplo, int n, int nrhs) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC(potrs, uplo, n, nrhs, type, A, LD, type, B, LD, info);
    return *info;
  }
#endif
  CALL(potrs, potrs, uplo, n, nrhs, (T *)A, LD, (T *)B, LD, info);
  return *info;
}

static int geqrf(int m, int n) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC_SIZE(geqrf, m, n, type, A, LD, type, W);
    GENERIC(geqrf, m, n, type, A, LD, type, W, GENERIC_WORK);
    return *info;
  }
#endif
  SIZE(geqrf, geqrf, m, n, (T *)A, LD, &lwork);
  CALL(geqrf, geqrf, m, n, (T *)A, LD, (T *)W, WORK);
  return *info;
}

static int ormqr(accblasSideMode_t side, accblasOperation_t op, int m, int n, int k) {
  SIZE(ormqr, unmqr, side, op, m, n, k, (T *)A, LD, (T *)W, (T *)B, LD, &lwork);
  CALL(ormqr, unmqr, side, op, m, n, k, (T *)A, LD, (T *)W, (T *)B, LD, WORK);
  return *info;
}

static int gesvd(signed char jobu, signed char jobvt, int m, int n) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC_SIZE(gesvd, jobu, jobvt, m, n, type, A, LD, real_type, W, type, U, LD, type, V, LD);
    GENERIC(gesvd, jobu, jobvt, m, n, type, A, LD, real_type, W, type, U, LD, type, V, LD,
            GENERIC_WORK);
    return *info;
  }
#endif
  SIZE(gesvd, gesvd, m, n, &lwork);
  CALL(gesvd, gesvd, jobu, jobvt, m, n, (T *)A, LD, (R *)W, (T *)U, LD, (T *)V, LD, (T *)work,
       lwork, (R *)B, info);
  return *info;
}

static int gesvdj(accsolverEigMode_t job, int economy, int m, int n) {
  SIZE(gesvdj, gesvdj, job, economy, m, n, (T *)A, LD, (R *)W, (T *)U, LD, (T *)V, LD, &lwork,
       gesvdj_settings);
  CALL(gesvdj, gesvdj, job, economy, m, n, (T *)A, LD, (R *)W, (T *)U, LD, (T *)V, LD, WORK,
       gesvdj_settings);
  return *info;
}

static int syevd(accsolverEigMode_t job, accblasFillMode_t uplo, int n) {
#ifndef ACC_BACKEND_HIP
  if (is_generic) {
    GENERIC_SIZE(syevd, job, uplo, n, type, A, LD, real_type, W);
    GENERIC(syevd, job, uplo, n, type, A, LD, real_type, W, GENERIC_WORK);
    return *info;
  }
#endif
  SIZE(syevd, heevd, job, uplo, n, (T *)A, LD, (R *)W, &lwork);
  CALL(syevd, heevd, job, uplo, n, (T *)A, LD, (R *)W, WORK);
  return *info;
}

static int sygvd(accsolverEigType_t problem, accblasFillMode_t uplo, int n) {
  SIZE(sygvd, hegvd, problem, VECTORS, uplo, n, (T *)A, LD, (T *)B, LD, (R *)W, &lwork);
  CALL(sygvd, hegvd, problem, VECTORS, uplo, n, (T *)A, LD, (T *)B, LD, (R *)W, WORK);
  return *info;
}

// ---- Matrices on the host ----

typedef struct {
  int rows, columns;
  Number at[MOST][MOST];
} Matrix;

#define FOR_EACH(matrix)                                                                           \
  for (int i = 0; i < (matrix).rows; i++)                                                          \
    for (int j = 0; j < (matrix).columns; j++)

static bool is_complex(void) { return type != real_type; }
static int least(int a, int b) { return a < b ? a : b; }
static Number real(double value) { return make_accDoubleComplex(value, 0); }

static Matrix scaled_identity(int rows, int columns, double diagonal) {
  Matrix result;
  memset(&result, 0, sizeof result);
  result.rows = rows, result.columns = columns;
  for (int i = 0; i < least(rows, columns); i++) result.at[i][i] = real(diagonal);
  return result;
}

static Matrix sample(int rows, int columns) {
  static unsigned state = 1;
  Matrix result = scaled_identity(rows, columns, 0);
  FOR_EACH(result) {
    state = state * 1664525 + 1013904223;
    result.at[i][j] = make_accDoubleComplex((state >> 24) / 128.0 - 1,
                                            is_complex() ? (state >> 16 & 255) / 128.0 - 1 : 0);
  }
  return result;
}

static Matrix apply(accblasOperation_t op, Matrix a) {
  if (op == ACCBLAS_OP_N) return a;
  Matrix result = scaled_identity(a.columns, a.rows, 0);
  FOR_EACH(a) result.at[j][i] = op == ACCBLAS_OP_C ? accConj(a.at[i][j]) : a.at[i][j];
  return result;
}
static Matrix adjoint(Matrix a) { return apply(ACCBLAS_OP_C, a); }

static Matrix times(Matrix a, Matrix b) {
  Matrix result = scaled_identity(a.rows, b.columns, 0);
  FOR_EACH(result) {
    for (int k = 0; k < a.columns; k++)
      result.at[i][j] = accCadd(result.at[i][j], accCmul(a.at[i][k], b.at[k][j]));
  }
  return result;
}

// It is Hermitian, and positive definite if `shift` is above 0.
static Matrix hermitian(int n, double shift) {
  const Matrix root = sample(n, n);
  Matrix result = times(root, adjoint(root));
  for (int i = 0; i < n; i++) result.at[i][i] = real(result.at[i][i].x + shift);
  return result;
}

static Matrix triangle(accblasFillMode_t uplo, Matrix a, double elsewhere) {
  FOR_EACH(a) if (uplo == LOWER ? i < j : i > j) a.at[i][j] = real(elsewhere);
  return a;
}

// The other triangle must not be used.
static Matrix only(accblasFillMode_t uplo, Matrix a) {
#ifdef ACC_BACKEND_CPU
  return triangle(uplo, a, NAN);
#else
  return triangle(uplo, a, 99);
#endif
}

static double load(const void *array, int i) {
  return real_type == ACC_R_32F ? ((const float *)array)[i] : ((const double *)array)[i];
}

static void store(void *array, int i, double value) {
  if (real_type == ACC_R_32F)
    ((float *)array)[i] = (float)value;
  else
    ((double *)array)[i] = value;
}

static void *after_reals(void *array, int count) {
  return (char *)array + (ptrdiff_t)count * (real_type == ACC_R_32F ? 4 : 8);
}
static void *after_columns(void *array, int count) {
  return after_reals(array, count * LD * (is_complex() ? 2 : 1));
}

static void put(void *array, Matrix a) {
  FOR_EACH(a) {
    store(after_columns(array, j), is_complex() ? 2 * i : i, a.at[i][j].x);
    if (is_complex()) store(after_columns(array, j), 2 * i + 1, a.at[i][j].y);
  }
  info[0] = info[1] = -99;
}

static Matrix get(void *array, int rows, int columns) {
  Matrix result = scaled_identity(rows, columns, 0);
  FOR_EACH(result) {
    const void *column = after_columns(array, j);
    result.at[i][j] = is_complex()
                          ? make_accDoubleComplex(load(column, 2 * i), load(column, 2 * i + 1))
                          : real(load(column, i));
  }
  return result;
}

// `order` is 1 if the values must rise, and -1 if they must fall.
static Matrix get_diagonal(const void *values, int n, int order) {
  Matrix result = scaled_identity(n, n, 0);
  for (int i = 0; i < n; i++) result.at[i][i] = real(load(values, i));
  for (int i = 1; i < n; i++) CHECK(order * (load(values, i) - load(values, i - 1)) >= 0);
  return result;
}

static double distance(Matrix a, Matrix b) {
  double sum = 0;
  FOR_EACH(a) sum += accCabs(accCsub(a.at[i][j], b.at[i][j]));
  return a.rows == b.rows && a.columns == b.columns ? sum : INFINITY;
}

#define CHECK_SAME(a, b) CHECK_NEAR(distance(a, b), 0, real_type == ACC_R_32F ? 1e-2 : 1e-10)

static void check_orthonormal(Matrix q) {
  CHECK_SAME(times(adjoint(q), q), scaled_identity(q.columns, q.columns, 1));
}

// ---- The routines ----

static void lu(int m, int n, void *pivots) {
  const int k = least(m, n);
  const Matrix a = pivots ? sample(m, n) : hermitian(n, 1);
  put(A, a);
  CHECK_EQ(getrf(m, n, pivots), 0);
  Matrix l = triangle(LOWER, get(A, m, k), 0), swapped = a;
  for (int i = 0; i < k; i++) {
    l.at[i][i] = real(1);
    const int64_t row = !pivots ? i + 1 : is_generic ? ((int64_t *)pivots)[i] : ((int *)pivots)[i];
    const Matrix before = swapped;
    memcpy(swapped.at[i], before.at[row - 1], sizeof *before.at);
    memcpy(swapped.at[row - 1], before.at[i], sizeof *before.at);
  }
  CHECK_SAME(times(l, triangle(UPPER, get(A, k, n), 0)), swapped);

  const accblasOperation_t ops[] = {ACCBLAS_OP_N, ACCBLAS_OP_T, ACCBLAS_OP_C};
  for (int i = 0; i < 3 && m == n; i++) {
    const Matrix b = sample(n, 2);
    put(B, b);
    CHECK_EQ(getrs(ops[i], n, 2, pivots), 0);
    CHECK_SAME(times(apply(ops[i], a), get(B, n, 2)), b);
  }
}

static void cholesky(accblasFillMode_t uplo, int n) {
  const Matrix a = hermitian(n, 1), b = sample(n, 3);
  put(A, only(uplo, a));
  CHECK_EQ(potrf(uplo, n), 0);
  const Matrix factor = triangle(uplo, get(A, n, n), 0);
  CHECK_SAME(uplo == LOWER ? times(factor, adjoint(factor)) : times(adjoint(factor), factor), a);
  put(B, b);
  CHECK_EQ(potrs(uplo, n, 3), 0);
  CHECK_SAME(times(a, get(B, n, 3)), b);

  SIZE(potri, potri, uplo, n, (T *)A, LD, &lwork);
  CALL(potri, potri, uplo, n, (T *)A, LD, WORK);
  CHECK_EQ(*info, 0);
  Matrix inverse = get(A, n, n);
  FOR_EACH(inverse) if (uplo == LOWER ? i < j : i > j) inverse.at[i][j] = accConj(inverse.at[j][i]);
  CHECK_SAME(times(a, inverse), scaled_identity(n, n, 1));
}

static void cholesky_batch(accblasFillMode_t uplo, int n) {
  const Matrix a[] = {hermitian(n, 1), hermitian(n, 2)}, b = sample(n, 1);
  for (int i = 0; i < 2; i++) {
    put(pointers[i] = after_columns(A, i * n), only(uplo, a[i]));
    put(pointers[2 + i] = after_columns(B, i), b);
  }
  CALL(potrfBatched, potrfBatched, uplo, n, (T **)pointers, LD, info, 2);
  CHECK(info[0] == 0 && info[1] == 0);
  CALL(potrsBatched, potrsBatched, uplo, n, 1, (T **)pointers, LD, (T **)pointers + 2, LD, info, 2);
  for (int i = 0; i < 2; i++) CHECK_SAME(times(a[i], get(pointers[2 + i], n, 1)), b);

  put(pointers[0], a[0]);
  put(pointers[1], scaled_identity(n, n, -1));
  CALL(potrfBatched, potrfBatched, uplo, n, (T **)pointers, LD, info, 2);
  CHECK(info[0] == 0 && info[1] == 1);
}

static void qr(int m, int n) {
  const int k = least(m, n);
  const Matrix a = sample(m, n);
  put(A, a);
  CHECK_EQ(geqrf(m, n), 0);
  const Matrix r = triangle(UPPER, get(A, m, n), 0);
  put(B, r);
  CHECK_EQ(ormqr(ACCBLAS_SIDE_LEFT, ACCBLAS_OP_N, m, n, k), 0);
  CHECK_SAME(get(B, m, n), a);
  put(B, adjoint(r));
  CHECK_EQ(ormqr(ACCBLAS_SIDE_RIGHT, is_complex() ? ACCBLAS_OP_C : ACCBLAS_OP_T, n, m, k), 0);
  CHECK_SAME(get(B, n, m), adjoint(a));

  SIZE(orgqr, ungqr, m, m, k, (T *)A, LD, (T *)W, &lwork);
  CALL(orgqr, ungqr, m, m, k, (T *)A, LD, (T *)W, WORK);
  CHECK_EQ(*info, 0);
  check_orthonormal(get(A, m, m));
  CHECK_SAME(times(get(A, m, m), r), a);
}

static void check_svd(Matrix a, Matrix u, Matrix v) {
  const int k = least(a.rows, a.columns);
  check_orthonormal(u);
  check_orthonormal(v);
  u.columns = v.columns = k;
  CHECK_SAME(times(times(u, get_diagonal(W, k, -1)), adjoint(v)), a);
}

static void svd(int m, int n) {
  const int k = least(m, n);
  const Matrix a = sample(m, n);
  for (int economy = 0; economy < 2; economy++) {
    put(A, a);
    CHECK_EQ(gesvdj(VECTORS, economy, m, n), 0);
    check_svd(a, get(U, m, economy ? k : m), get(V, n, economy ? k : n));
  }
  const Matrix values = get_diagonal(W, k, -1);
  put(A, a);
  CHECK_EQ(gesvdj(VALUES, 0, m, n), 0);
  CHECK_SAME(get_diagonal(W, k, -1), values);

  for (const char *job = "ASON"; *job && m >= n; job++) {
    put(A, a);
    CHECK_EQ(gesvd((signed char)*job, (signed char)(*job == 'O' ? 'S' : *job), m, n), 0);
    CHECK_SAME(get_diagonal(W, k, -1), values);
    if (*job != 'N')
      check_svd(a, get(*job == 'O' ? A : U, m, *job == 'A' ? m : n), adjoint(get(V, n, n)));
  }
}

static void check_eigenpairs(Matrix a, void *vectors, const void *values) {
  const Matrix x = get(vectors, a.rows, a.rows);
  check_orthonormal(x);
  CHECK_SAME(times(a, x), times(x, get_diagonal(values, a.rows, 1)));
}

static void eigenproblems(accblasFillMode_t uplo, int n) {
  const Matrix a = hermitian(n, -2), b = hermitian(n, 1);
  put(A, only(uplo, a));
  CHECK_EQ(syevd(VECTORS, uplo, n), 0);
  check_eigenpairs(a, A, W);
  const Matrix values = get_diagonal(W, n, 1);
  put(A, only(uplo, a));
  CHECK_EQ(syevd(VALUES, uplo, n), 0);
  CHECK_SAME(get_diagonal(W, n, 1), values);

  put(A, only(uplo, b));
  SIZE(syevj, heevj, VECTORS, uplo, n, (T *)A, LD, (R *)W, &lwork, syevj_settings);
  CALL(syevj, heevj, VECTORS, uplo, n, (T *)A, LD, (R *)W, WORK, syevj_settings);
  CHECK_EQ(*info, 0);
  check_eigenpairs(b, A, W);

  put(A, only(uplo, a));
  put(after_columns(A, n), only(uplo, b));
  SIZE(syevjBatched, heevjBatched, VECTORS, uplo, n, (T *)A, LD, (R *)W, &lwork, syevj_settings, 2);
  CALL(syevjBatched, heevjBatched, VECTORS, uplo, n, (T *)A, LD, (R *)W, WORK, syevj_settings, 2);
  CHECK(info[0] == 0 && info[1] == 0);
  check_eigenpairs(a, A, W);
  check_eigenpairs(b, after_columns(A, n), after_reals(W, n));

  for (int problem = ACCSOLVER_EIG_TYPE_1; problem <= ACCSOLVER_EIG_TYPE_3; problem++) {
    put(A, only(uplo, a));
    put(B, only(uplo, b));
    CHECK_EQ(sygvd((accsolverEigType_t)problem, uplo, n), 0);
    const Matrix x = get(A, n, n), scaled = times(x, get_diagonal(W, n, 1));
    if (problem == ACCSOLVER_EIG_TYPE_1) CHECK_SAME(times(a, x), times(b, scaled));
    if (problem == ACCSOLVER_EIG_TYPE_2) CHECK_SAME(times(a, times(b, x)), scaled);
    if (problem == ACCSOLVER_EIG_TYPE_3) CHECK_SAME(times(b, times(a, x)), scaled);
  }
}

static void info_tells_where_it_failed(void) {
  Matrix a = scaled_identity(4, 4, 1);
  a.at[2][2] = real(0);
  put(A, a);
  CHECK_EQ(getrf(4, 4, integers), 3);
  put(A, a);
  CHECK_EQ(getrf(4, 4, NULL), 3);
  a.at[1][1] = real(-1);
  put(A, a);
  CHECK_EQ(potrf(LOWER, 4), 2);
  put(A, hermitian(4, 1));
  put(B, a);
  CHECK_EQ(sygvd(ACCSOLVER_EIG_TYPE_1, UPPER, 4), 4 + 2);
}

#ifdef ACC_BACKEND_CPU // cuSOLVER does not say what these give.
static void empty_matrices(void) {
  for (int m = 0; m <= 3; m += 3) {
    lu(m, 0, integers), lu(0, m, integers);
    qr(m, 0), qr(0, m);
    put(A, sample(0, 0));
    CHECK_EQ(gesvd('A', 'A', m, 0), 0);
    CHECK_EQ(gesvdj(VECTORS, 0, m, 0), 0);
    CHECK_EQ(gesvdj(VECTORS, 1, 0, m), 0);
  }
  cholesky(LOWER, 0);
  eigenproblems(UPPER, 0);
}

static void matrices_that_are_not_finite(void) {
  for (int is_nan = 0; is_nan < 2; is_nan++) {
    Matrix a = hermitian(5, 1);
    a.at[2][1] = a.at[1][2] = real(is_nan ? NAN : INFINITY);
    put(A, a);
    CHECK_EQ(potrf(LOWER, 5), 3);
    put(A, a);
    CHECK(getrf(5, 5, integers) >= 0);
    put(B, sample(5, 1));
    CHECK_EQ(getrs(ACCBLAS_OP_N, 5, 1, integers), 0);
    if (is_nan) CHECK(isnan(load(B, 0)));
    put(A, a);
    CHECK_EQ(geqrf(5, 5), 0);
    put(A, a);
    CHECK(gesvd('A', 'A', 5, 5) > 0 && isnan(load(W, 4)));
    put(A, a);
    CHECK(syevd(VECTORS, UPPER, 5) > 0 && isnan(load(W, 0)));
  }
}
#endif

static void every_routine(void) {
  static const int shapes[][2] = {{1, 1}, {6, 6}, {7, 4}, {3, 7}};
  for (int i = 0; i < 4; i++) {
    lu(shapes[i][0], shapes[i][1], integers);
    qr(shapes[i][0], shapes[i][1]);
    svd(shapes[i][0], shapes[i][1]);
  }
  lu(5, 5, NULL);
  for (int i = 0; i < 4; i++) {
    const accblasFillMode_t uplo = i % 2 ? UPPER : LOWER;
    const int n = i < 2 ? 6 : 1;
    cholesky(uplo, n);
    cholesky_batch(uplo, n);
    eigenproblems(uplo, n);
  }
  info_tells_where_it_failed();
#ifdef ACC_BACKEND_CPU
  check_silent(empty_matrices);
  check_silent(matrices_that_are_not_finite);
#endif
}

static void bad_arguments(void) {
#define CHECK_INVALID(call) CHECK_EQ(call, ACCSOLVER_STATUS_INVALID_VALUE)
  float *a = (float *)A, *b = (float *)B, *w = (float *)W, *room = (float *)work;
  int *pivots = (int *)integers;
  const int size = WORK_BYTES / sizeof *room;
  CHECK_INVALID(accsolverDnSgetrs(handle, ACCBLAS_OP_N, 4, 1, a, LD, pivots, b, 3, info));
  CHECK_INVALID(accsolverDnSpotrf(handle, LOWER, 4, a, 3, room, size, info));
  CHECK_INVALID(accsolverDnSgeqrf(handle, 4, 4, a, 3, w, room, size, info));
  CHECK_INVALID(accsolverDnSorgqr(handle, 3, 4, 2, a, LD, w, room, size, info));
  CHECK_INVALID(accsolverDnSsyevd(handle, VECTORS, LOWER, -1, a, LD, w, room, size, info));
#ifdef ACC_BACKEND_CPU
  // cuSOLVER launches kernels with these two negative sizes.
  CHECK_INVALID(accsolverDnSgetrf(handle, -1, 4, a, LD, room, pivots, info));
  CHECK_INVALID(accsolverDnSpotrs(handle, LOWER, 4, -1, a, LD, b, LD, info));
  const accblasFillMode_t FULL = ACCBLAS_FILL_MODE_FULL;
  CHECK_EQ(accsolverDnSgetrf(NULL, 4, 4, a, LD, room, pivots, info),
           ACCSOLVER_STATUS_NOT_INITIALIZED);
  CHECK_INVALID(accsolverDnSgetrf(handle, 4, 4, NULL, LD, room, pivots, info));
  CHECK_INVALID(accsolverDnSgetrf(handle, 4, 4, a, LD, room, pivots, NULL));
  CHECK_INVALID(accsolverDnSgetrs(handle, (accblasOperation_t)9, 4, 1, a, LD, pivots, b, LD, info));
  CHECK_INVALID(accsolverDnSpotri(handle, FULL, 4, a, LD, room, size, info));
  CHECK_INVALID(accsolverDnSorgqr(handle, 4, 3, 4, a, LD, w, room, size, info));
  CHECK_INVALID(accsolverDnSormqr(handle, ACCBLAS_SIDE_RIGHT, ACCBLAS_OP_N, 4, 2, 3, a, LD, w, b,
                                  LD, room, size, info));
  CHECK_INVALID(
      accsolverDnSgesvd(handle, 'A', 'A', 3, 4, a, LD, w, b, LD, b, LD, room, size, w, info));
  CHECK_INVALID(
      accsolverDnSgesvd(handle, 'O', 'O', 4, 4, a, LD, w, b, LD, b, LD, room, size, w, info));
  CHECK_INVALID(
      accsolverDnSgesvd(handle, 'N', 'S', 4, 4, a, LD, w, b, 1, b, 3, room, size, w, info));
  CHECK_INVALID(accsolverDnSsygvd(handle, (accsolverEigType_t)0, VECTORS, LOWER, 4, a, LD, b, LD, w,
                                  room, size, info));
  CHECK_EQ(accsolverDnXpotrs(handle, NULL, LOWER, 4, 1, ACC_R_16F, a, LD, ACC_R_16F, b, LD, info),
           ACCSOLVER_STATUS_NOT_SUPPORTED);
  CHECK_EQ(accsolverDnXpotrs(handle, NULL, LOWER, 4, 1LL << 31, ACC_R_32F, a, LD, ACC_R_32F, b, LD,
                             info),
           ACCSOLVER_STATUS_NOT_SUPPORTED);
#endif
  CHECK_OK(accDeviceSynchronize());
}

#ifdef ACC_BACKEND_CPU // cuSOLVER does not say which routines can be captured.
static void calls_are_captured(accStream_t stream) {
  accGraph_t graph;
  accGraphExec_t launchable;
  type = real_type = ACC_R_64F;
  put(A, scaled_identity(3, 3, 16));
  CHECK_OK(accStreamBeginCapture(stream, accStreamCaptureModeGlobal));
  CHECK_OK(accsolverDnDpotrf(handle, LOWER, 3, (double *)A, LD, (double *)work, lwork, info));
  CHECK_OK(accStreamEndCapture(stream, &graph));
  CHECK_EQ(*info, -99);
  CHECK_OK(accGraphInstantiateWithFlags(&launchable, graph, 0));
  for (int i = 0; i < 2; i++) CHECK_OK(accGraphLaunch(launchable, stream));
  CHECK_OK(accStreamSynchronize(stream));
  CHECK_SAME(get(A, 3, 3), scaled_identity(3, 3, 2));
  CHECK_OK(accGraphExecDestroy(launchable));
  CHECK_OK(accGraphDestroy(graph));
}

// These are in memory that cannot be written.
static void reflectors_are_only_read(void) {
  static const double reflector[] = {5, 1}, tau = 1;
  type = real_type = ACC_R_64F;
  put(B, scaled_identity(2, 2, 1));
  CHECK_OK(accsolverDnDormqr(handle, ACCBLAS_SIDE_LEFT, ACCBLAS_OP_N, 2, 2, 1, reflector, 2, &tau,
                             (double *)B, LD, (double *)work, lwork, info));
  CHECK_OK(accDeviceSynchronize());
  CHECK(load(B, 0) == 0 && load(B, 1) == -1);
}

// A float rounds down the size of the workspace for this order, and LAPACK reports sizes in one.
static void a_large_workspace(void) {
  const int n = 2900;
  float *a, *values;
  const size_t bytes = (size_t)n * (n + 1) * sizeof *a;
  CHECK_OK(accMalloc((void **)&a, bytes));
  CHECK_OK(accMemset(a, 0, bytes));
  values = a + (ptrdiff_t)n * n;
  CHECK_OK(accsolverDnSsyevd(handle, VECTORS, LOWER, n, a, n, values, (float *)work, lwork, info));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(*info, 0);
  CHECK_OK(accFree(a));
}
#endif

int main(void) {
  require_device();
  void **arrays[] = {&A, &B, &U, &V, &W, &integers, (void **)&pointers, (void **)&info};
  const int array_count = sizeof arrays / sizeof *arrays;
  for (int i = 0; i < array_count; i++) {
    CHECK_OK(accMallocManaged(arrays[i], ROOM_BYTES, accMemAttachGlobal));
    memset(*arrays[i], 0, ROOM_BYTES);
  }
  CHECK_OK(accMalloc(&work, WORK_BYTES));
  host_work = malloc(WORK_BYTES);
  accStream_t stream, given;
  CHECK_OK(accStreamCreate(&stream));
  CHECK_OK(accsolverDnCreate(&handle));
  CHECK_OK(accsolverDnSetStream(handle, stream));
  CHECK_OK(accsolverDnGetStream(handle, &given));
  CHECK(given == stream);
  CHECK_OK(accsolverDnCreateSyevjInfo(&syevj_settings));
  CHECK_OK(accsolverDnXsyevjSetMaxSweeps(syevj_settings, 50));
  CHECK_OK(accsolverDnCreateGesvdjInfo(&gesvdj_settings));
  CHECK_OK(accsolverDnXgesvdjSetSortEig(gesvdj_settings, 1));

  const accDataType types[] = {ACC_R_32F, ACC_R_64F, ACC_C_32F, ACC_C_64F};
  for (int i = 0; i < 4; i++) {
    type = types[i], real_type = types[i % 2];
    is_generic = false;
    every_routine();
#ifndef ACC_BACKEND_HIP
    CHECK_OK(accsolverDnCreateParams(&params));
    is_generic = true;
    every_routine();
    CHECK_OK(accsolverDnDestroyParams(params));
#endif
  }
#ifdef ACC_BACKEND_CPU
  calls_are_captured(stream);
  reflectors_are_only_read();
  check_silent(a_large_workspace);
#endif
  check_silent(bad_arguments);

  CHECK_OK(accsolverDnDestroyGesvdjInfo(gesvdj_settings));
  CHECK_OK(accsolverDnDestroySyevjInfo(syevj_settings));
  CHECK_OK(accsolverDnDestroy(handle));
  CHECK_OK(accStreamDestroy(stream));
  for (int i = 0; i < array_count; i++) CHECK_OK(accFree(*arrays[i]));
  CHECK_OK(accFree(work));
  free(host_work);
  return check_status();
}
