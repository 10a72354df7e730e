// Cholesky factors, and what they solve.
#include "work.h"

#include <complex.h>
#include <math.h>

typedef enum { FACTOR, SOLVE, INVERT } Step;

typedef struct {
  Step step;
  accblasFillMode_t uplo;
  Matrix A, B; // In a batch, `data` is an array of pointers.
  int *info;
  bool is_batch;
  int count;
} Call;

// The reference LAPACK stops at a pivot that is NaN. OpenBLAS goes on, and reports success.
static int factor(char uplo, Matrix A) {
  int info = LAPACK(A.type, potrf_work, uplo, (int)A.rows, DATA(A));
  for (int i = 0; A.data && i < (info ? info : A.rows); i++)
    if (isnan(creal(number_load(A.type, A.data, i * A.ld + i)))) return i + 1;
  return info;
}

static int run_step(const Call *call, Matrix A, Matrix B) {
  char uplo = triangle_letter(call->uplo);
  switch (call->step) {
  case FACTOR: return factor(uplo, A);
  case SOLVE: return LAPACK(A.type, potrs_work, uplo, SHAPE(B), DATA(A), DATA(B));
  default: return LAPACK(A.type, potri_work, uplo, (int)A.rows, DATA(A));
  }
}

static accError_t run_one(const void *record) {
  const Call *call = record;
  *call->info = run_step(call, call->A, call->B);
  return accSuccess;
}

static accError_t run_batch(const void *record) {
  const Call *call = record;
  bool solves = call->step == SOLVE;
  if (solves) *call->info = 0;
  for (int i = 0; i < call->count; i++) {
    Matrix A = call->A, B = call->B;
    if (A.data) A.data = ((void **)A.data)[i];
    if (B.data) B.data = ((void **)B.data)[i];
    EXPECT(!matrix_check(A) && (!solves || !matrix_check(B)));
    int info = run_step(call, A, B);
    if (!solves) call->info[i] = info;
  }
  return accSuccess;
}

static accsolverStatus_t submit(accsolverDnHandle_t handle, Call call) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check(call.A));
  REQUIRE(is_triangle(call.uplo) && call.info && call.count >= 0);
  if (call.step == SOLVE) {
    TRY(matrix_check(call.B));
    REQUIRE_SUPPORT(call.A.type == call.B.type);
    REQUIRE(!call.is_batch || call.B.columns == 1);
  }
  return SUBMIT(handle, call.is_batch ? run_batch : run_one, call);
}

static Call on(Step step, accblasFillMode_t uplo, Matrix A, int *info) {
  return (Call){.step = step, .uplo = uplo, .A = A, .info = info};
}

static Call solving(accblasFillMode_t uplo, Matrix A, Matrix B, int *info) {
  return (Call){.step = SOLVE, .uplo = uplo, .A = A, .B = B, .info = info};
}

static Call batch_of(int count, Call call) {
  call.is_batch = true;
  call.count = count;
  return call;
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type, Real, sy, or)                                                 \
  accsolverStatus_t accsolverDn##letter##potrf_bufferSize(                                         \
      accsolverDnHandle_t handle, accblasFillMode_t uplo, int n, Scalar *A, int lda, int *lwork) { \
    (void)uplo;                                                                                    \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potri_bufferSize(                                         \
      accsolverDnHandle_t handle, accblasFillMode_t uplo, int n, Scalar *A, int lda, int *lwork) { \
    (void)uplo;                                                                                    \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potrf(accsolverDnHandle_t handle, accblasFillMode_t uplo, \
                                               int n, Scalar *A, int lda, Scalar *work, int lwork, \
                                               int *info) {                                        \
    (void)work, (void)lwork;                                                                       \
    return submit(handle, on(FACTOR, uplo, matrix_of(type, A, n, n, lda), info));                  \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potri(accsolverDnHandle_t handle, accblasFillMode_t uplo, \
                                               int n, Scalar *A, int lda, Scalar *work, int lwork, \
                                               int *info) {                                        \
    (void)work, (void)lwork;                                                                       \
    return submit(handle, on(INVERT, uplo, matrix_of(type, A, n, n, lda), info));                  \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potrs(accsolverDnHandle_t handle, accblasFillMode_t uplo, \
                                               int n, int nrhs, const Scalar *A, int lda,          \
                                               Scalar *B, int ldb, int *info) {                    \
    return submit(handle, solving(uplo, matrix_of(type, A, n, n, lda),                             \
                                  matrix_of(type, B, n, nrhs, ldb), info));                        \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potrfBatched(accsolverDnHandle_t handle,                  \
                                                      accblasFillMode_t uplo, int n, Scalar *A[],  \
                                                      int lda, int *info, int batchCount) {        \
    return submit(handle, batch_of(batchCount, on(FACTOR, uplo,                                    \
                                                  matrix_of(type, (void *)A, n, n, lda), info)));  \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##potrsBatched(                                             \
      accsolverDnHandle_t handle, accblasFillMode_t uplo, int n, int nrhs, Scalar *A[], int lda,   \
      Scalar *B[], int ldb, int *info, int batchCount) {                                           \
    return submit(handle,                                                                          \
                  batch_of(batchCount, solving(uplo, matrix_of(type, (void *)A, n, n, lda),        \
                                               matrix_of(type, (void *)B, n, nrhs, ldb), info)));  \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)

accsolverStatus_t accsolverDnXpotrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, accblasFillMode_t uplo,
                                               int64_t n, accDataType aType, const void *A,
                                               int64_t lda, accDataType computeType,
                                               size_t *deviceBytes, size_t *hostBytes) {
  (void)params, (void)uplo;
  REQUIRE_SUPPORT(aType == computeType);
  return work_tell_bytes(handle, matrix_of(aType, A, n, n, lda), deviceBytes, hostBytes);
}

accsolverStatus_t accsolverDnXpotrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasFillMode_t uplo, int64_t n, accDataType aType, void *A,
                                    int64_t lda, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info) {
  (void)params, (void)deviceWork, (void)deviceBytes, (void)hostWork, (void)hostBytes;
  REQUIRE_SUPPORT(aType == computeType);
  return submit(handle, on(FACTOR, uplo, matrix_of(aType, A, n, n, lda), info));
}

accsolverStatus_t accsolverDnXpotrs(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accblasFillMode_t uplo, int64_t n, int64_t nrhs,
                                    accDataType aType, const void *A, int64_t lda,
                                    accDataType bType, void *B, int64_t ldb, int *info) {
  (void)params;
  return submit(handle, solving(uplo, matrix_of(aType, A, n, n, lda),
                                matrix_of(bType, B, n, nrhs, ldb), info));
}
