// LU factors, and what they solve.
#include "work.h"

#include <complex.h>

// At most one is given.
typedef struct {
  int *narrow;
  int64_t *wide;
} Pivots;

typedef struct {
  Matrix A, B;
  Pivots pivots;
  accblasOperation_t trans;
  int *info;
} Call;

// LU factorisation without pivoting, which LAPACK lacks. Returns 0, or the position of the first
// zero pivot, counted from 1.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define WITHOUT_PIVOTS(name, Number)                                                               \
  static int name(Matrix A) {                                                                      \
    int info = 0;                                                                                  \
    for (int64_t k = 0; k < matrix_diagonal(A); k++) {                                             \
      Number *pivotal = (Number *)A.data + k * A.ld;                                               \
      if (pivotal[k] == 0 && info == 0) info = (int)k + 1;                                         \
      for (int64_t i = k + 1; i < A.rows && pivotal[k] != 0; i++) pivotal[i] /= pivotal[k];        \
      for (int64_t j = k + 1; j < A.columns; j++) {                                                \
        Number *column = (Number *)A.data + j * A.ld;                                              \
        for (int64_t i = k + 1; i < A.rows; i++) column[i] -= pivotal[i] * column[k];              \
      }                                                                                            \
    }                                                                                              \
    return info;                                                                                   \
  }
// NOLINTEND(bugprone-macro-parentheses)
WITHOUT_PIVOTS(eliminate_s, float)
WITHOUT_PIVOTS(eliminate_d, double)
WITHOUT_PIVOTS(eliminate_c, float complex)
WITHOUT_PIVOTS(eliminate_z, double complex)

static int eliminate(Matrix A) {
  switch (A.type) {
  case ACC_R_32F: return eliminate_s(A);
  case ACC_R_64F: return eliminate_d(A);
  case ACC_C_32F: return eliminate_c(A);
  default: return eliminate_z(A);
  }
}

static accError_t run_getrf(const void *record) {
  const Call *call = record;
  int64_t count = matrix_diagonal(call->A);
  SCRATCH int *rows = calloc((size_t)count + 1, sizeof *rows);
  EXPECT_MEMORY(rows);
  *call->info = call->pivots.narrow || call->pivots.wide
                    ? LAPACK(call->A.type, getrf_work, SHAPE(call->A), DATA(call->A), rows)
                    : eliminate(call->A);
  for (int64_t i = 0; i < count; i++) {
    if (call->pivots.narrow) call->pivots.narrow[i] = rows[i];
    if (call->pivots.wide) call->pivots.wide[i] = rows[i];
  }
  return accSuccess;
}

static accError_t run_getrs(const void *record) {
  const Call *call = record;
  SCRATCH int *rows = calloc((size_t)call->A.rows + 1, sizeof *rows);
  EXPECT_MEMORY(rows);
  for (int64_t i = 0; i < call->A.rows; i++) {
    int64_t row = call->pivots.narrow ? call->pivots.narrow[i]
                  : call->pivots.wide ? call->pivots.wide[i]
                                      : i + 1;
    EXPECT(row >= 1 && row <= call->A.rows);
    rows[i] = (int)row;
  }
  *call->info = LAPACK(call->A.type, getrs_work, operation_letter(call->trans), SHAPE(call->B),
                       DATA(call->A), rows, DATA(call->B));
  return accSuccess;
}

static accsolverStatus_t getrf(accsolverDnHandle_t handle, Matrix A, Pivots pivots, int *info) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check(A));
  REQUIRE(info);
  Call call = {.A = A, .pivots = pivots, .info = info};
  return SUBMIT(handle, run_getrf, call);
}

static accsolverStatus_t getrs(accsolverDnHandle_t handle, accblasOperation_t trans, Matrix A,
                               Pivots pivots, Matrix B, int *info) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check(A));
  TRY(matrix_check(B));
  REQUIRE(is_operation(trans) && info);
  REQUIRE_SUPPORT(A.type == B.type);
  Call call = {A, B, pivots, trans, info};
  return SUBMIT(handle, run_getrs, call);
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type, Real, sy, or)                                                 \
  accsolverStatus_t accsolverDn##letter##getrf_bufferSize(accsolverDnHandle_t handle, int m,       \
                                                          int n, Scalar *A, int lda, int *lwork) { \
    return work_tell_size(handle, matrix_of(type, A, m, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##getrf(accsolverDnHandle_t handle, int m, int n,           \
                                               Scalar *A, int lda, Scalar *work, int *pivots,      \
                                               int *info) {                                        \
    (void)work;                                                                                    \
    return getrf(handle, matrix_of(type, A, m, n, lda), (Pivots){.narrow = pivots}, info);         \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##getrs(                                                    \
      accsolverDnHandle_t handle, accblasOperation_t trans, int n, int nrhs, const Scalar *A,      \
      int lda, const int *pivots, Scalar *B, int ldb, int *info) {                                 \
    return getrs(handle, trans, matrix_of(type, A, n, n, lda), (Pivots){.narrow = (int *)pivots},  \
                 matrix_of(type, B, n, nrhs, ldb), info);                                          \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)

accsolverStatus_t accsolverDnXgetrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, int64_t m, int64_t n,
                                               accDataType aType, const void *A, int64_t lda,
                                               accDataType computeType, size_t *deviceBytes,
                                               size_t *hostBytes) {
  (void)params;
  REQUIRE_SUPPORT(aType == computeType);
  return work_tell_bytes(handle, matrix_of(aType, A, m, n, lda), deviceBytes, hostBytes);
}

accsolverStatus_t accsolverDnXgetrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    int64_t m, int64_t n, accDataType aType, void *A, int64_t lda,
                                    int64_t *pivots, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info) {
  (void)params, (void)deviceWork, (void)deviceBytes, (void)hostWork, (void)hostBytes;
  REQUIRE_SUPPORT(aType == computeType);
  return getrf(handle, matrix_of(aType, A, m, n, lda), (Pivots){.wide = pivots}, info);
}

accsolverStatus_t accsolverDnXgetrs(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasOperation_t trans, int64_t n, int64_t nrhs,
                                    accDataType aType, const void *A, int64_t lda,
                                    const int64_t *pivots, accDataType bType, void *B, int64_t ldb,
                                    int *info) {
  (void)params;
  return getrs(handle, trans, matrix_of(aType, A, n, n, lda), (Pivots){.wide = (int64_t *)pivots},
               matrix_of(bType, B, n, nrhs, ldb), info);
}
