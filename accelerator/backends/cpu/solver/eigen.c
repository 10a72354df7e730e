// Eigenvalues and eigenvectors of symmetric and Hermitian matrices.
#include "finite.h"

typedef struct {
  accsolverEigMode_t jobz;
  accblasFillMode_t uplo;
  Matrix A, W, B;
  int problem; // An accsolverEigType_t, or 0 if there is no B.
  int *info, count;
} Call;

// LAPACK's workspaces. `reals` is only for complex matrices.
typedef struct {
  void *elements, *reals;
  int *integers;
  int element_count, real_count, integer_count;
} Room;

// Computes the workspace without LAPACK's size query. That answers in the matrix's type, and from
// an order of about 2900 a float rounds the size down to one that LAPACK then refuses. These are
// the least sizes that LAPACK documents, plus room to work on blocks of 64 columns.
static Room measure_room(const Call *call) {
  int64_t n = call->A.rows, square = call->jobz == ACCSOLVER_EIG_MODE_VECTOR ? n * n : 0;
  int64_t blocks = (n + 65) * 64;
  bool is_complex = element_is_complex(call->A.type);
  return (Room){.element_count = work_count((is_complex ? 1 : 2) * square + 6 * n + blocks),
                .real_count = is_complex ? work_count(2 * square + 5 * n + 1) : 1,
                .integer_count = work_count(5 * n + 3)};
}

static int solve(const Call *call, Matrix A, Matrix W, Room room) {
  char job = call->jobz == ACCSOLVER_EIG_MODE_VECTOR ? 'V' : 'N',
       uplo = triangle_letter(call->uplo);
  if (!matrix_is_finite(A, call->uplo) || !matrix_is_finite(call->B, call->uplo))
    return spectrum_give_up(W);
#define SOLVE(for_real, for_complex, ...)                                                          \
  (element_is_complex(A.type)                                                                      \
       ? LAPACK_COMPLEX(A.type, for_complex, __VA_ARGS__, W.data, room.elements,                   \
                        room.element_count, room.reals, room.real_count, room.integers,            \
                        room.integer_count)                                                        \
       : LAPACK_REAL(A.type, for_real, __VA_ARGS__, W.data, room.elements, room.element_count,     \
                     room.integers, room.integer_count))
  if (!call->problem) return SOLVE(syevd_work, heevd_work, job, uplo, (int)A.rows, DATA(A));
  return SOLVE(sygvd_work, hegvd_work, call->problem, job, uplo, (int)A.rows, DATA(A),
               DATA(call->B));
}

static accError_t run(const void *record) {
  const Call *call = record;
  Matrix A = call->A, W = call->W;
  Room room = measure_room(call);
  SCRATCH void *elements = calloc((size_t)room.element_count, (size_t)element_size(A.type));
  SCRATCH void *reals = calloc((size_t)room.real_count, (size_t)element_size(W.type));
  SCRATCH int *integers = calloc((size_t)room.integer_count, sizeof *integers);
  EXPECT_MEMORY(elements && reals && integers);
  room.elements = elements, room.reals = reals, room.integers = integers;
  for (int i = 0; i < call->count; i++) {
    call->info[i] = solve(call, A, W, room);
    A.data = element_at(A.type, A.data, A.ld * A.columns);
    W.data = element_at(W.type, W.data, W.rows);
  }
  return accSuccess;
}

static accsolverStatus_t submit(accsolverDnHandle_t handle, Call call, void *W) {
  // LAPACK counts the 2 n^2 elements of its workspace in an int.
  enum { MOST_WITH_VECTORS = 32000 };
  REQUIRE_HANDLE(handle);
  call.W = vector_of(real_type_of(call.A.type), W, call.A.rows);
  TRY(matrix_check(call.A));
  TRY(matrix_check(call.W));
  REQUIRE((unsigned)call.jobz <= ACCSOLVER_EIG_MODE_VECTOR && is_triangle(call.uplo) && call.info &&
          call.count >= 0);
  REQUIRE_SUPPORT(call.jobz == ACCSOLVER_EIG_MODE_NOVECTOR || call.A.rows <= MOST_WITH_VECTORS);
  return SUBMIT(handle, run, call);
}

static accsolverStatus_t syevd(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                               accblasFillMode_t uplo, Matrix A, void *W, int *info, int count) {
  return submit(handle, (Call){.jobz = jobz, .uplo = uplo, .A = A, .info = info, .count = count},
                W);
}

static accsolverStatus_t sygvd(accsolverDnHandle_t handle, accsolverEigType_t problem,
                               accsolverEigMode_t jobz, accblasFillMode_t uplo, Matrix A, Matrix B,
                               void *W, int *info) {
  TRY(matrix_check(B));
  REQUIRE(problem >= ACCSOLVER_EIG_TYPE_1 && problem <= ACCSOLVER_EIG_TYPE_3);
  return submit(handle,
                (Call){.jobz = jobz,
                       .uplo = uplo,
                       .A = A,
                       .B = B,
                       .problem = (int)problem,
                       .info = info,
                       .count = 1},
                W);
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type, Real, sy, or)                                                 \
  accsolverStatus_t accsolverDn##letter##sy##evd_bufferSize(                                       \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      const Scalar *A, int lda, const Real *W, int *lwork) {                                       \
    (void)jobz, (void)uplo, (void)W;                                                               \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##evj_bufferSize(                                       \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      const Scalar *A, int lda, const Real *W, int *lwork, accsolverSyevjInfo_t settings) {        \
    (void)jobz, (void)uplo, (void)W, (void)settings;                                               \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##evjBatched_bufferSize(                                \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      const Scalar *A, int lda, const Real *W, int *lwork, accsolverSyevjInfo_t settings,          \
      int batchCount) {                                                                            \
    (void)jobz, (void)uplo, (void)W, (void)settings, (void)batchCount;                             \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##gvd_bufferSize(                                       \
      accsolverDnHandle_t handle, accsolverEigType_t problem, accsolverEigMode_t jobz,             \
      accblasFillMode_t uplo, int n, const Scalar *A, int lda, const Scalar *B, int ldb,           \
      const Real *W, int *lwork) {                                                                 \
    (void)jobz, (void)uplo, (void)B, (void)ldb, (void)W;                                           \
    (void)problem;                                                                                 \
    return work_tell_size(handle, matrix_of(type, A, n, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##evd(                                                  \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      Scalar *A, int lda, Real *W, Scalar *work, int lwork, int *info) {                           \
    (void)work, (void)lwork;                                                                       \
    return syevd(handle, jobz, uplo, matrix_of(type, A, n, n, lda), W, info, 1);                   \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##evj(                                                  \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      Scalar *A, int lda, Real *W, Scalar *work, int lwork, int *info,                             \
      accsolverSyevjInfo_t settings) {                                                             \
    (void)work, (void)lwork, (void)settings;                                                       \
    return syevd(handle, jobz, uplo, matrix_of(type, A, n, n, lda), W, info, 1);                   \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##evjBatched(                                           \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, accblasFillMode_t uplo, int n,          \
      Scalar *A, int lda, Real *W, Scalar *work, int lwork, int *info,                             \
      accsolverSyevjInfo_t settings, int batchCount) {                                             \
    (void)work, (void)lwork, (void)settings;                                                       \
    return syevd(handle, jobz, uplo, matrix_of(type, A, n, n, lda), W, info, batchCount);          \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##sy##gvd(                                                  \
      accsolverDnHandle_t handle, accsolverEigType_t problem, accsolverEigMode_t jobz,             \
      accblasFillMode_t uplo, int n, Scalar *A, int lda, Scalar *B, int ldb, Real *W,              \
      Scalar *work, int lwork, int *info) {                                                        \
    (void)work, (void)lwork;                                                                       \
    return sygvd(handle, problem, jobz, uplo, matrix_of(type, A, n, n, lda),                       \
                 matrix_of(type, B, n, n, ldb), W, info);                                          \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)

accsolverStatus_t accsolverDnXsyevd_bufferSize(accsolverDnHandle_t handle,
                                               accsolverDnParams_t params, accsolverEigMode_t jobz,
                                               accblasFillMode_t uplo, int64_t n, accDataType aType,
                                               const void *A, int64_t lda, accDataType wType,
                                               const void *W, accDataType computeType,
                                               size_t *deviceBytes, size_t *hostBytes) {
  (void)params, (void)jobz, (void)uplo, (void)wType, (void)W;
  REQUIRE_SUPPORT(aType == computeType);
  return work_tell_bytes(handle, matrix_of(aType, A, n, n, lda), deviceBytes, hostBytes);
}

accsolverStatus_t accsolverDnXsyevd(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    accsolverEigMode_t jobz, accblasFillMode_t uplo, int64_t n,
                                    accDataType aType, void *A, int64_t lda, accDataType wType,
                                    void *W, accDataType computeType, void *deviceWork,
                                    size_t deviceBytes, void *hostWork, size_t hostBytes,
                                    int *info) {
  (void)params, (void)deviceWork, (void)deviceBytes, (void)hostWork, (void)hostBytes;
  REQUIRE_SUPPORT(aType == computeType && wType == real_type_of(aType));
  return syevd(handle, jobz, uplo, matrix_of(aType, A, n, n, lda), W, info, 1);
}
