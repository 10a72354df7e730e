// Least squares by Householder's QR. Each reflection clears one column of A below the diagonal, is
// stored there, and is applied to the right-hand sides at once.
#include "scalar.h"

// x -= tau v (v* x), where v[0] is taken to be 1.
static void reflect(int length, const Number *v, Number tau, Number *x) {
  Number product = x[0];
  for (int i = 1; i < length; i++) product += conjugate(v[i]) * x[i];
  product *= tau;
  x[0] -= product;
  for (int i = 1; i < length; i++) x[i] -= product * v[i];
}

// Finds the Householder reflection I - tau v v^H that zeroes all of x but its first element, and
// returns tau. x[0] becomes that element, which is real, and the rest of x holds the rest of v.
static Number make_reflection(int length, Number *x) {
  Real below =
      length > 1 ? PICK(cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2)(length - 1, x + 1, 1)
                 : 0;
  if (below == 0 && x[0] == real_part(x[0])) return 0;
  // The sign avoids cancellation in x[0] - image.
  Real image =
      (Real)-copysign(hypot((double)modulus(x[0]), (double)below), (double)real_part(x[0]));
  Number tau = (image - x[0]) / image;
  for (int i = 1; i < length; i++) x[i] /= x[0] - image;
  x[0] = image;
  return conjugate(tau);
}

// Returns 0, or the place from 1 of the first zero on R's diagonal.
static int solve(int m, int n, int nrhs, Scalar *A, int lda, Scalar *C, int ldc) {
  int info = 0;
  for (int k = 0; k < n; k++) {
    Number *v = column_of(A, lda, k) + k;
    Number tau = make_reflection(m - k, v);
    if (v[0] == 0 && info == 0) info = k + 1;
    for (int j = k + 1; j < n; j++) reflect(m - k, v, tau, column_of(A, lda, j) + k);
    for (int j = 0; j < nrhs; j++) reflect(m - k, v, tau, column_of(C, ldc, j) + k);
  }
  const Number one = 1;
  if (info == 0)
    CBLAS(trsm)(CblasColMajor, CblasLeft, CblasUpper, CblasNoTrans, CblasNonUnit, n, nrhs,
                PASS(&one), A, lda, C, ldc);
  return info;
}

typedef struct {
  int m, n, nrhs;
  Scalar *const *A, *const *C;
  int lda, ldc, count;
  int *info;
} Gels;

static accError_t run_gels(const void *record) {
  const Gels *call = record;
  for (int i = 0; i < call->count; i++) {
    EXPECT(call->A[i] && call->C[i]);
    int singular =
        solve(call->m, call->n, call->nrhs, call->A[i], call->lda, call->C[i], call->ldc);
    if (call->info) call->info[i] = singular;
  }
  return accSuccess;
}

static int bad_argument(accblasOperation_t trans, int m, int n, int nrhs, int lda, int ldc,
                        int batchCount) {
  if (!is_operation(trans)) return 1;
  if (m < 0) return 2;
  if (n < 0) return 3;
  if (nrhs < 0) return 4;
  if (!is_ld(lda, m)) return 6;
  if (!is_ld(ldc, m)) return 8;
  return batchCount < 0 ? 11 : 0;
}

accblasStatus_t API(gelsBatched)(accblasHandle_t handle, accblasOperation_t trans, int m, int n,
                                 int nrhs, Scalar *const A[], int lda, Scalar *const C[], int ldc,
                                 int *info, int *deviceInfo, int batchCount) {
  REQUIRE_HANDLE(handle);
  REQUIRE(info);
  *info = -bad_argument(trans, m, n, nrhs, lda, ldc, batchCount);
  REQUIRE(*info == 0);
  REQUIRE_SUPPORT(trans == ACCBLAS_OP_N && m >= n);
  DONE_IF(n == 0 || nrhs == 0 || batchCount == 0);
  REQUIRE(A && C);
  Gels call = {m, n, nrhs, A, C, lda, ldc, batchCount, deviceInfo};
  return SUBMIT(handle, run_gels, call);
}
