// geam and dgmm, which BLAS lacks.
#include "scalar.h"

// A transposed operand is read across its columns, so the work goes in tiles that fit the cache.
enum { TILE = 32 };

typedef struct {
  Number factor;
  const Scalar *matrix;
  int ld;
  accblasOperation_t op;
} Term;

static inline Number term_at(const Term *term, int64_t i, int64_t j) {
  if (term->factor == 0) return 0;
  if (term->op == ACCBLAS_OP_N) return term->factor * column_of(term->matrix, term->ld, j)[i];
  Number value = column_of(term->matrix, term->ld, i)[j];
  return term->factor * (term->op == ACCBLAS_OP_C ? conjugate(value) : value);
}

static bool is_readable(const Term *term, const Scalar *C, int ldc) {
  if (term->factor == 0) return true;
  return term->matrix && (term->matrix != C || (term->op == ACCBLAS_OP_N && term->ld == ldc));
}

typedef struct {
  int m, n;
  Factor alpha, beta;
  Term a, b; // Without their factors.
  Scalar *C;
  int ldc;
} Geam;

static accError_t run_geam(const void *record) {
  const Geam *call = record;
  Term a = call->a, b = call->b;
  a.factor = number_in(&call->alpha);
  b.factor = number_in(&call->beta);
  Scalar *C = call->C;
  int m = call->m, n = call->n, ldc = call->ldc;
  EXPECT(is_readable(&a, C, ldc) && is_readable(&b, C, ldc));
  for (int64_t left = 0; left < n; left += TILE)
    for (int64_t top = 0; top < m; top += TILE)
      for (int64_t j = left; j < left + TILE && j < n; j++)
        for (int64_t i = top; i < top + TILE && i < m; i++)
          column_of(C, ldc, j)[i] = term_at(&a, i, j) + term_at(&b, i, j);
  return accSuccess;
}

accblasStatus_t API(geam)(accblasHandle_t handle, accblasOperation_t transa,
                          accblasOperation_t transb, int m, int n, const Scalar *alpha,
                          const Scalar *A, int lda, const Scalar *beta, const Scalar *B, int ldb,
                          Scalar *C, int ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(transa) && is_operation(transb) && m >= 0 && n >= 0 && is_ld(ldc, m));
  REQUIRE(is_ld(lda, transa == ACCBLAS_OP_N ? m : n) && is_ld(ldb, transb == ACCBLAS_OP_N ? m : n));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(alpha && beta && C);
  Geam call = {
      m, n,  FACTOR(handle, alpha), FACTOR(handle, beta), {0, A, lda, transa}, {0, B, ldb, transb},
      C, ldc};
  if (has_host_scalars(handle)) {
    const Term a = {value_of(alpha), A, lda, transa}, b = {value_of(beta), B, ldb, transb};
    REQUIRE(is_readable(&a, C, ldc) && is_readable(&b, C, ldc));
  }
  return SUBMIT(handle, run_geam, call);
}

typedef struct {
  bool left;
  int64_t m, n;
  const Scalar *A, *x;
  Scalar *C;
  int64_t lda, incx, ldc;
} Dgmm;

static accError_t run_dgmm(const void *record) {
  const Dgmm call = *(const Dgmm *)record;
  const Number *diagonal =
      (const Number *)call.x + first_index(call.left ? call.m : call.n, call.incx);
  for (int64_t j = 0; j < call.n; j++)
    for (int64_t i = 0; i < call.m; i++)
      column_of(call.C, call.ldc, j)[i] =
          column_of(call.A, call.lda, j)[i] * diagonal[(call.left ? i : j) * call.incx];
  return accSuccess;
}

accblasStatus_t API(dgmm_64)(accblasHandle_t handle, accblasSideMode_t side, int64_t m, int64_t n,
                             const Scalar *A, int64_t lda, const Scalar *x, int64_t incx, Scalar *C,
                             int64_t ldc) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_side(side) && m >= 0 && n >= 0 && is_ld(lda, m) && is_ld(ldc, m));
  DONE_IF(m == 0 || n == 0);
  REQUIRE(A && x && C);
  Dgmm call = {side == ACCBLAS_SIDE_LEFT, m, n, A, x, C, lda, incx, ldc};
  return SUBMIT(handle, run_dgmm, call);
}

accblasStatus_t API(dgmm)(accblasHandle_t handle, accblasSideMode_t side, int m, int n,
                          const Scalar *A, int lda, const Scalar *x, int incx, Scalar *C, int ldc) {
  return API(dgmm_64)(handle, side, m, n, A, lda, x, incx, C, ldc);
}
