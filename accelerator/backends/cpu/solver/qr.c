// QR factors, and using their Q.
#include "work.h"

#include <string.h>

typedef enum { FACTOR, GENERATE, MULTIPLY } Step;

typedef struct {
  Step step;
  Matrix A, tau, C;
  char side, trans;
  int *info;
} Call;

// LAPACK changes the reflectors temporarily. Another stream may be reading them meanwhile, so
// LAPACK gets a copy.
static accError_t multiply(const Call *call, void *work, int lwork) {
  Matrix A = call->A;
  size_t column_bytes = (size_t)A.rows * (size_t)element_size(A.type);
  SCRATCH char *copy = malloc(column_bytes * (size_t)A.columns + 1);
  EXPECT_MEMORY(copy);
  for (int64_t j = 0; j < A.columns; j++)
    memcpy(copy + (size_t)j * column_bytes, element_at(A.type, A.data, j * A.ld), column_bytes);
  A = matrix_of(A.type, copy, A.rows, A.columns, A.rows > 1 ? A.rows : 1);
  *call->info =
      LAPACK_BY_FIELD(A.type, ormqr_work, unmqr_work, call->side, call->trans, SHAPE(call->C),
                      (int)A.columns, DATA(A), call->tau.data, DATA(call->C), work, lwork);
  return accSuccess;
}

static accError_t run(const void *record) {
  // LAPACK works on blocks of up to 64 reflectors, and keeps a small triangle for each.
  enum { BLOCK = 64 };
  const Call *call = record;
  Matrix A = call->A, C = call->C;
  int64_t longest = call->step != MULTIPLY ? A.columns : call->side == 'L' ? C.columns : C.rows;
  int lwork = work_count((longest + BLOCK + 1) * BLOCK), k = (int)call->tau.rows;
  SCRATCH void *work = calloc((size_t)lwork, (size_t)element_size(A.type));
  EXPECT_MEMORY(work);
  if (call->step == MULTIPLY) return multiply(call, work, lwork);
  void *tau = call->tau.data;
  if (call->step == FACTOR)
    *call->info = LAPACK(A.type, geqrf_work, SHAPE(A), DATA(A), tau, work, lwork);
  else
    *call->info =
        LAPACK_BY_FIELD(A.type, orgqr_work, ungqr_work, SHAPE(A), k, DATA(A), tau, work, lwork);
  return accSuccess;
}

static accsolverStatus_t submit(accsolverDnHandle_t handle, Call call) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check(call.A));
  TRY(matrix_check(call.tau));
  REQUIRE(call.info && call.tau.rows <= matrix_diagonal(call.A));
  return SUBMIT(handle, run, call);
}

static accsolverStatus_t geqrf(accsolverDnHandle_t handle, Matrix A, void *tau, int *info) {
  return submit(handle, (Call){.step = FACTOR,
                               .A = A,
                               .tau = vector_of(A.type, tau, matrix_diagonal(A)),
                               .info = info});
}

static accsolverStatus_t orgqr(accsolverDnHandle_t handle, Matrix A, Matrix tau, int *info) {
  REQUIRE_HANDLE(handle);
  REQUIRE(A.rows >= A.columns);
  return submit(handle, (Call){.step = GENERATE, .A = A, .tau = tau, .info = info});
}

static accsolverStatus_t ormqr(accsolverDnHandle_t handle, accblasSideMode_t side,
                               accblasOperation_t trans, const void *A, int lda, Matrix tau,
                               Matrix C, int *info) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check(C));
  REQUIRE((unsigned)side <= ACCBLAS_SIDE_RIGHT && is_operation(trans));
  bool is_left = side == ACCBLAS_SIDE_LEFT, is_complex = element_is_complex(C.type);
  REQUIRE(!is_complex || trans != ACCBLAS_OP_T);
  if (!is_complex && trans == ACCBLAS_OP_C) trans = ACCBLAS_OP_T;
  Matrix reflectors = matrix_of(C.type, A, is_left ? C.rows : C.columns, tau.rows, lda);
  return submit(handle, (Call){MULTIPLY, reflectors, tau, C, is_left ? 'L' : 'R',
                               operation_letter(trans), info});
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type, Real, sy, or)                                                 \
  accsolverStatus_t accsolverDn##letter##geqrf_bufferSize(accsolverDnHandle_t handle, int m,       \
                                                          int n, Scalar *A, int lda, int *lwork) { \
    return work_tell_size(handle, matrix_of(type, A, m, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##geqrf(accsolverDnHandle_t handle, int m, int n,           \
                                               Scalar *A, int lda, Scalar *tau, Scalar *work,      \
                                               int lwork, int *info) {                             \
    (void)work, (void)lwork;                                                                       \
    return geqrf(handle, matrix_of(type, A, m, n, lda), tau, info);                                \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##or##gqr_bufferSize(                                       \
      accsolverDnHandle_t handle, int m, int n, int k, const Scalar *A, int lda,                   \
      const Scalar *tau, int *lwork) {                                                             \
    (void)k, (void)tau;                                                                            \
    return work_tell_size(handle, matrix_of(type, A, m, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##or##gqr(accsolverDnHandle_t handle, int m, int n, int k,  \
                                                 Scalar *A, int lda, const Scalar *tau,            \
                                                 Scalar *work, int lwork, int *info) {             \
    (void)work, (void)lwork;                                                                       \
    return orgqr(handle, matrix_of(type, A, m, n, lda), vector_of(type, tau, k), info);            \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##or##mqr_bufferSize(                                       \
      accsolverDnHandle_t handle, accblasSideMode_t side, accblasOperation_t trans, int m, int n,  \
      int k, const Scalar *A, int lda, const Scalar *tau, const Scalar *C, int ldc, int *lwork) {  \
    (void)side, (void)trans, (void)k, (void)A, (void)lda, (void)tau;                               \
    return work_tell_size(handle, matrix_of(type, C, m, n, ldc), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##or##mqr(                                                  \
      accsolverDnHandle_t handle, accblasSideMode_t side, accblasOperation_t trans, int m, int n,  \
      int k, const Scalar *A, int lda, const Scalar *tau, Scalar *C, int ldc, Scalar *work,        \
      int lwork, int *info) {                                                                      \
    (void)work, (void)lwork;                                                                       \
    return ormqr(handle, side, trans, A, lda, vector_of(type, tau, k),                             \
                 matrix_of(type, C, m, n, ldc), info);                                             \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)

accsolverStatus_t accsolverDnXgeqrf_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, int64_t m, int64_t n,
                                               accDataType aType, const void *A, int64_t lda,
                                               accDataType tauType, const void *tau,
                                               accDataType computeType, size_t *deviceBytes,
                                               size_t *hostBytes) {
  (void)params, (void)tauType, (void)tau;
  REQUIRE_SUPPORT(aType == computeType);
  return work_tell_bytes(handle, matrix_of(aType, A, m, n, lda), deviceBytes, hostBytes);
}

accsolverStatus_t accsolverDnXgeqrf(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    int64_t m, int64_t n, accDataType aType, void *A, int64_t lda,
                                    accDataType tauType, void *tau, accDataType computeType,
                                    void *deviceWork, size_t deviceBytes, void *hostWork,
                                    size_t hostBytes, int *info) {
  (void)params, (void)deviceWork, (void)deviceBytes, (void)hostWork, (void)hostBytes;
  REQUIRE_SUPPORT(aType == computeType && tauType == computeType);
  return geqrf(handle, matrix_of(aType, A, m, n, lda), tau, info);
}
