// Singular values and vectors.
#include "finite.h"

#include <complex.h>
#include <float.h>

typedef struct {
  char job_u, job_v; // As LAPACK's.
  Matrix A, S, U, V;
  bool wants_v; // If not, `V` is to get the conjugate transpose, as in LAPACK.
  int *info;
} Call;

static void transpose(Matrix from, Matrix to) {
  for (int64_t j = 0; j < to.columns; j++)
    for (int64_t i = 0; i < to.rows; i++)
      number_store(to.type, to.data, j * to.ld + i,
                   conj(number_load(from.type, from.data, i * from.ld + j)));
}

static int decompose(const Call *call, Matrix VT, void *work, int lwork, void *reals) {
  Matrix A = call->A;
  if (element_is_complex(A.type))
    return LAPACK_COMPLEX(A.type, gesvd_work, call->job_u, call->job_v, SHAPE(A), DATA(A),
                          call->S.data, DATA(call->U), DATA(VT), work, lwork, reals);
  return LAPACK_REAL(A.type, gesvd_work, call->job_u, call->job_v, SHAPE(A), DATA(A), call->S.data,
                     DATA(call->U), DATA(VT), work, lwork);
}

static accError_t run(const void *record) {
  const Call *call = record;
  Matrix A = call->A, VT = call->V;
  if (!matrix_is_finite(A, ACCBLAS_FILL_MODE_FULL)) {
    *call->info = spectrum_give_up(call->S);
    return accSuccess;
  }
  size_t elements = call->wants_v ? (size_t)(VT.rows * VT.columns) : 0;
  SCRATCH void *transposed = calloc(elements + 1, (size_t)element_size(A.type));
  SCRATCH void *reals = calloc(5 * (size_t)call->S.rows + 1, sizeof(double));
  EXPECT_MEMORY(transposed && reals);
  if (elements) VT = matrix_of(A.type, transposed, VT.columns, VT.rows, VT.columns);
  // A size of -1 asks LAPACK for the size of the workspace. It answers in the matrix's type, and a
  // float may have rounded the size down, so a little is added.
  double complex wanted = 0;
  decompose(call, VT, &wanted, -1, reals);
  int lwork = work_count((int64_t)(creal(number_load(A.type, &wanted, 0)) * (1 + FLT_EPSILON)) + 1);
  SCRATCH void *work = calloc((size_t)lwork, (size_t)element_size(A.type));
  EXPECT_MEMORY(work);
  *call->info = decompose(call, VT, work, lwork, reals);
  if (elements) transpose(VT, call->V);
  return accSuccess;
}

static bool is_job(int job) { return job == 'A' || job == 'S' || job == 'O' || job == 'N'; }

// Gives the singular vectors of `length` elements, or an empty matrix if the job stores none.
static Matrix vectors_for(char job, Matrix A, int64_t length, void *data, int64_t ld) {
  if (job != 'A' && job != 'S') return matrix_of(A.type, NULL, 0, 0, 1);
  return matrix_of(A.type, data, length, job == 'A' ? length : matrix_diagonal(A), ld);
}

static accsolverStatus_t submit(accsolverDnHandle_t handle, Call call, void *S) {
  REQUIRE_HANDLE(handle);
  call.S = vector_of(real_type_of(call.A.type), S, matrix_diagonal(call.A));
  TRY(matrix_check(call.A));
  TRY(matrix_check(call.S));
  TRY(matrix_check(call.U));
  TRY(matrix_check(call.V));
  REQUIRE(call.info);
  return SUBMIT(handle, run, call);
}

// With no more columns than rows, V is square.
static accsolverStatus_t gesvd(accsolverDnHandle_t handle, char job_u, char job_v, Matrix A,
                               void *S, void *U, int64_t ldu, void *VT, int64_t ldvt, int *info) {
  REQUIRE(is_job(job_u) && is_job(job_v) && (job_u != 'O' || job_v != 'O') && A.rows >= A.columns);
  return submit(handle,
                (Call){.job_u = job_u,
                       .job_v = job_v,
                       .A = A,
                       .U = vectors_for(job_u, A, A.rows, U, ldu),
                       .V = vectors_for(job_v, A, A.columns, VT, ldvt),
                       .info = info},
                S);
}

static accsolverStatus_t gesvdj(accsolverDnHandle_t handle, accsolverEigMode_t jobz,
                                bool is_economy, Matrix A, void *S, void *U, int ldu, void *V,
                                int ldv, int *info) {
  REQUIRE((unsigned)jobz <= ACCSOLVER_EIG_MODE_VECTOR);
  char job = (char)(jobz == ACCSOLVER_EIG_MODE_NOVECTOR ? 'N' : is_economy ? 'S' : 'A');
  return submit(handle,
                (Call){.job_u = job,
                       .job_v = job,
                       .A = A,
                       .U = vectors_for(job, A, A.rows, U, ldu),
                       .V = vectors_for(job, A, A.columns, V, ldv),
                       .wants_v = true,
                       .info = info},
                S);
}

// ---- The functions ----

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type, Real, sy, or)                                                 \
  accsolverStatus_t accsolverDn##letter##gesvd_bufferSize(accsolverDnHandle_t handle, int m,       \
                                                          int n, int *lwork) {                     \
    return work_tell_size(handle, matrix_of(type, NULL, m, n, INT_MAX), lwork);                    \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##gesvd(                                                    \
      accsolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n, Scalar *A,    \
      int lda, Real *S, Scalar *U, int ldu, Scalar *VT, int ldvt, Scalar *work, int lwork,         \
      Real *rwork, int *info) {                                                                    \
    (void)work, (void)lwork, (void)rwork;                                                          \
    return gesvd(handle, (char)jobu, (char)jobvt, matrix_of(type, A, m, n, lda), S, U, ldu, VT,    \
                 ldvt, info);                                                                      \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##gesvdj_bufferSize(                                        \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, int economy, int m, int n,              \
      const Scalar *A, int lda, const Real *S, const Scalar *U, int ldu, const Scalar *V, int ldv, \
      int *lwork, accsolverGesvdjInfo_t settings) {                                                \
    (void)jobz, (void)economy, (void)S, (void)U, (void)ldu, (void)V, (void)ldv, (void)settings;    \
    return work_tell_size(handle, matrix_of(type, A, m, n, lda), lwork);                           \
  }                                                                                                \
  accsolverStatus_t accsolverDn##letter##gesvdj(                                                   \
      accsolverDnHandle_t handle, accsolverEigMode_t jobz, int economy, int m, int n, Scalar *A,   \
      int lda, Real *S, Scalar *U, int ldu, Scalar *V, int ldv, Scalar *work, int lwork,           \
      int *info, accsolverGesvdjInfo_t settings) {                                                 \
    (void)work, (void)lwork, (void)settings;                                                       \
    return gesvdj(handle, jobz, economy, matrix_of(type, A, m, n, lda), S, U, ldu, V, ldv, info);  \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)

accsolverStatus_t accsolverDnXgesvd_bufferSize(
    accsolverDnHandle_t handle, accsolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, accDataType aType, const void *A, int64_t lda, accDataType sType,
    const void *S, accDataType uType, const void *U, int64_t ldu, accDataType vtType,
    const void *VT, int64_t ldvt, accDataType computeType, size_t *deviceBytes, size_t *hostBytes) {
  (void)params, (void)jobu, (void)jobvt, (void)sType, (void)S, (void)uType, (void)U, (void)ldu,
      (void)vtType, (void)VT, (void)ldvt;
  REQUIRE_SUPPORT(aType == computeType);
  return work_tell_bytes(handle, matrix_of(aType, A, m, n, lda), deviceBytes, hostBytes);
}

accsolverStatus_t accsolverDnXgesvd(accsolverDnHandle_t handle, accsolverDnParams_t params,
                                    signed char jobu, signed char jobvt, int64_t m, int64_t n,
                                    accDataType aType, void *A, int64_t lda, accDataType sType,
                                    void *S, accDataType uType, void *U, int64_t ldu,
                                    accDataType vtType, void *VT, int64_t ldvt,
                                    accDataType computeType, void *deviceWork, size_t deviceBytes,
                                    void *hostWork, size_t hostBytes, int *info) {
  (void)params, (void)deviceWork, (void)deviceBytes, (void)hostWork, (void)hostBytes;
  REQUIRE_SUPPORT(aType == computeType && sType == real_type_of(aType) && uType == aType &&
                  vtType == aType);
  return gesvd(handle, (char)jobu, (char)jobvt, matrix_of(aType, A, m, n, lda), S, U, ldu, VT, ldvt,
               info);
}
