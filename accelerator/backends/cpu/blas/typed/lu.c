// LU factors with partial pivoting, and what they solve. The matrices of a batch are small, so
// plain elimination serves, and the library needs no LAPACK.
#include "scalar.h"

static const Number one = 1, minus_one = -1;

static int pivot_row(const Number *column, int k, int n) {
  int best = k;
  for (int i = k + 1; i < n; i++)
    if (magnitude(column[i]) > magnitude(column[best])) best = i;
  return best;
}

// Returns 0, or the place from 1 of the first zero pivot.
static int factor(int n, Scalar *A, int lda, int *pivots) {
  int info = 0;
  for (int k = 0; k < n; k++) {
    Number *column = column_of(A, lda, k);
    int row = pivots ? pivot_row(column, k, n) : k, rest = n - k - 1;
    if (pivots) pivots[k] = row + 1;
    if (row != k) CBLAS(swap)(n, A + k, lda, A + row, lda);
    if (column[k] == 0 && info == 0) info = k + 1;
    if (column[k] == 0 || rest == 0) continue;
    for (int i = k + 1; i < n; i++) column[i] /= column[k];
    Number *next = column + lda;
    BY_FIELD(CBLAS(ger), CBLAS(geru))(CblasColMajor, rest, rest, PASS(&minus_one), column + k + 1,
                                      1, next + k, lda, next + k + 1, lda);
  }
  return info;
}

static void solve(accblasOperation_t trans, int n, int nrhs, const Scalar *A, int lda,
                  const int *pivots, Scalar *B, int ldb) {
  bool plain = trans == ACCBLAS_OP_N;
  for (int k = 0; k < n && pivots && plain; k++)
    if (pivots[k] != k + 1) CBLAS(swap)(nrhs, B + k, ldb, B + pivots[k] - 1, ldb);
  for (int step = 0; step < 2; step++) {
    bool lower = plain == (step == 0);
    CBLAS(trsm)(CblasColMajor, CblasLeft, lower ? CblasLower : CblasUpper, to_transpose(trans),
                lower ? CblasUnit : CblasNonUnit, n, nrhs, PASS(&one), A, lda, B, ldb);
  }
  for (int k = n - 1; k >= 0 && pivots && !plain; k--)
    if (pivots[k] != k + 1) CBLAS(swap)(nrhs, B + k, ldb, B + pivots[k] - 1, ldb);
}

static bool are_pivots(const int *pivots, int n, int batchCount) {
  for (int64_t i = 0; pivots && i < (int64_t)n * batchCount; i++)
    if (pivots[i] < 1 || pivots[i] > n) return false;
  return true;
}

// A batch of systems. B holds the right-hand sides, or gets the inverses.
typedef struct {
  accblasOperation_t trans;
  int n, nrhs, count;
  Scalar *const *A, *const *B;
  int lda, ldb;
  int *pivots, *info;
} Systems;

static int *pivots_of(const Systems *call, int64_t i) {
  return call->pivots ? call->pivots + i * call->n : NULL;
}

static accError_t run_getrf(const void *record) {
  const Systems *call = record;
  for (int i = 0; i < call->count; i++) {
    EXPECT(call->A[i]);
    int singular = factor(call->n, call->A[i], call->lda, pivots_of(call, i));
    if (call->info) call->info[i] = singular;
  }
  return accSuccess;
}

accblasStatus_t API(getrfBatched)(accblasHandle_t handle, int n, Scalar *const A[], int lda,
                                  int *pivots, int *info, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(n >= 0 && lda >= n && batchCount >= 0);
  DONE_IF(n == 0 || batchCount == 0);
  REQUIRE(A);
  Systems call = {.n = n, .count = batchCount, .A = A, .lda = lda, .pivots = pivots, .info = info};
  return SUBMIT(handle, run_getrf, call);
}

static accError_t run_getrs(const void *record) {
  const Systems *call = record;
  EXPECT(are_pivots(call->pivots, call->n, call->count));
  for (int i = 0; i < call->count && call->nrhs > 0; i++) {
    EXPECT(call->A && call->A[i] && call->B && call->B[i]);
    solve(call->trans, call->n, call->nrhs, call->A[i], call->lda, pivots_of(call, i), call->B[i],
          call->ldb);
  }
  return accSuccess;
}

static int bad_getrs_argument(accblasOperation_t trans, int n, int nrhs, int lda, int ldb,
                              int batchCount) {
  if (!is_operation(trans)) return 1;
  if (n < 0) return 2;
  if (nrhs < 0) return 3;
  if (!is_ld(lda, n)) return 5;
  if (!is_ld(ldb, n)) return 8;
  return batchCount < 0 ? 10 : 0;
}

accblasStatus_t API(getrsBatched)(accblasHandle_t handle, accblasOperation_t trans, int n, int nrhs,
                                  const Scalar *const A[], int lda, const int *pivots,
                                  Scalar *const B[], int ldb, int *info, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(info);
  *info = -bad_getrs_argument(trans, n, nrhs, lda, ldb, batchCount);
  REQUIRE(*info == 0);
  DONE_IF(n == 0 || batchCount == 0);
  Systems call = {trans, n, nrhs, batchCount, (Scalar *const *)A, B, lda, ldb, (int *)pivots, NULL};
  accblasStatus_t status = SUBMIT(handle, run_getrs, call);
  // Here this status can only come from the work, which has therefore run, so the host may read the
  // pivots. They are the sixth argument after the handle.
  if (status == ACCBLAS_STATUS_INVALID_VALUE && !are_pivots(pivots, n, batchCount)) *info = -6;
  return status;
}

static int invert(int n, const Scalar *A, int lda, const int *pivots, Scalar *C, int ldc) {
  for (int k = 0; k < n; k++)
    if (column_of(A, lda, k)[k] == 0) return k + 1;
  for (int j = 0; j < n; j++)
    for (int i = 0; i < n; i++) column_of(C, ldc, j)[i] = i == j ? one : 0;
  solve(ACCBLAS_OP_N, n, n, A, lda, pivots, C, ldc);
  return 0;
}

static accError_t run_getri(const void *record) {
  const Systems *call = record;
  EXPECT(are_pivots(call->pivots, call->n, call->count));
  for (int i = 0; i < call->count; i++) {
    EXPECT(call->A[i] && call->B[i] && call->A[i] != call->B[i]);
    call->info[i] =
        invert(call->n, call->A[i], call->lda, pivots_of(call, i), call->B[i], call->ldb);
  }
  return accSuccess;
}

accblasStatus_t API(getriBatched)(accblasHandle_t handle, int n, const Scalar *const A[], int lda,
                                  const int *pivots, Scalar *const C[], int ldc, int *info,
                                  int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(n >= 0 && lda >= n && ldc >= n && batchCount >= 0);
  DONE_IF(n == 0 || batchCount == 0);
  REQUIRE(A && C && info);
  Systems call = {ACCBLAS_OP_N,  n,   n, batchCount, (Scalar *const *)A, C, lda, ldc,
                  (int *)pivots, info};
  return SUBMIT(handle, run_getri, call);
}
