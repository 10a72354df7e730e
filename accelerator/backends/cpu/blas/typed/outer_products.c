// A += alpha x y', and its kin. Where the real routine is symmetric, the complex one is Hermitian.
#include "nan.h"

typedef struct {
  accblasFillMode_t uplo; // If A is symmetric.
  int m, n;
  const Scalar *x, *y;
  Scalar *A;
  int incx, incy, lda;
  Factor alpha;
} Update;

static accblasStatus_t submit_update(accblasHandle_t handle, Work *work, Update call,
                                     const void *alpha, size_t alpha_bytes) {
  REQUIRE_HANDLE(handle);
  REQUIRE(is_triangle(call.uplo) && call.m >= 0 && call.n >= 0 && call.incx != 0 &&
          call.incy != 0 && is_ld(call.lda, call.m));
  DONE_IF(call.m == 0 || call.n == 0);
  REQUIRE(alpha && call.x && call.y && call.A);
  call.alpha = factor_make(has_host_scalars(handle), alpha, alpha_bytes);
  return SUBMIT(handle, work, call);
}

static accError_t run_ger(const void *record) {
  const Update *call = record;
  if (is_nan(number_in(&call->alpha)))
    set_matrix_nan(call->m, call->n, call->A, call->lda);
  else
    BY_FIELD(CBLAS(ger), CBLAS(geru))(CblasColMajor, call->m, call->n,
                                      PASS(scalar_in(&call->alpha)), call->x, call->incx, call->y,
                                      call->incy, call->A, call->lda);
  return accSuccess;
}

accblasStatus_t BY_FIELD(API(ger), API(geru))(accblasHandle_t handle, int m, int n,
                                              const Scalar *alpha, const Scalar *x, int incx,
                                              const Scalar *y, int incy, Scalar *A, int lda) {
  Update call = {.m = m, .n = n, .x = x, .y = y, .A = A, .incx = incx, .incy = incy, .lda = lda};
  return submit_update(handle, run_ger, call, alpha, sizeof *alpha);
}

#if IS_COMPLEX

static accError_t run_gerc(const void *record) {
  const Update *call = record;
  if (is_nan(number_in(&call->alpha)))
    set_matrix_nan(call->m, call->n, call->A, call->lda);
  else
    CBLAS(gerc)(CblasColMajor, call->m, call->n, scalar_in(&call->alpha), call->x, call->incx,
                call->y, call->incy, call->A, call->lda);
  return accSuccess;
}

accblasStatus_t API(gerc)(accblasHandle_t handle, int m, int n, const Scalar *alpha,
                          const Scalar *x, int incx, const Scalar *y, int incy, Scalar *A,
                          int lda) {
  Update call = {.m = m, .n = n, .x = x, .y = y, .A = A, .incx = incx, .incy = incy, .lda = lda};
  return submit_update(handle, run_gerc, call, alpha, sizeof *alpha);
}

#endif

static accError_t run_syr(const void *record) {
  const Update *call = record;
  if (isnan(real_in(&call->alpha)))
    set_triangle_nan(call->uplo, true, call->n, call->A, call->lda);
  else
    BY_FIELD(CBLAS(syr), CBLAS(her))(CblasColMajor, to_uplo(call->uplo), call->n,
                                     real_in(&call->alpha), call->x, call->incx, call->A,
                                     call->lda);
  return accSuccess;
}

accblasStatus_t BY_FIELD(API(syr), API(her))(accblasHandle_t handle, accblasFillMode_t uplo, int n,
                                             const Real *alpha, const Scalar *x, int incx,
                                             Scalar *A, int lda) {
  Update call = {uplo, n, n, x, x, A, incx, incx, .lda = lda};
  return submit_update(handle, run_syr, call, alpha, sizeof *alpha);
}

static accError_t run_syr2(const void *record) {
  const Update *call = record;
  if (is_nan(number_in(&call->alpha)))
    set_triangle_nan(call->uplo, true, call->n, call->A, call->lda);
  else
    BY_FIELD(CBLAS(syr2), CBLAS(her2))(CblasColMajor, to_uplo(call->uplo), call->n,
                                       PASS(scalar_in(&call->alpha)), call->x, call->incx, call->y,
                                       call->incy, call->A, call->lda);
  return accSuccess;
}

accblasStatus_t BY_FIELD(API(syr2), API(her2))(accblasHandle_t handle, accblasFillMode_t uplo,
                                               int n, const Scalar *alpha, const Scalar *x,
                                               int incx, const Scalar *y, int incy, Scalar *A,
                                               int lda) {
  Update call = {uplo, n, n, x, y, A, incx, incy, .lda = lda};
  return submit_update(handle, run_syr2, call, alpha, sizeof *alpha);
}
