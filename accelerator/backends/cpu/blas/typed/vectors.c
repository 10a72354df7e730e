// Level 1 routines that change vectors.
#include "nan.h"

typedef struct {
  int n;
  Scalar *x, *y;
  int incx, incy;
  Factor alpha;
} Vectors;

static accError_t run_axpy(const void *record) {
  const Vectors *call = record;
  if (is_nan(number_in(&call->alpha)))
    set_vector_nan(call->n, call->y, call->incy);
  else
    CBLAS(axpy)(call->n, PASS(scalar_in(&call->alpha)), call->x, call->incx, call->y, call->incy);
  return accSuccess;
}

accblasStatus_t API(axpy)(accblasHandle_t handle, int n, const Scalar *alpha, const Scalar *x,
                          int incx, Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(alpha && x && y);
  Vectors call = {n, (Scalar *)x, y, incx, incy, FACTOR(handle, alpha)};
  return SUBMIT(handle, run_axpy, call);
}

static accblasStatus_t submit_pair(accblasHandle_t handle, Work *work, int n, Scalar *x, int incx,
                                   Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(x && y);
  Vectors call = {.n = n, .x = x, .y = y, .incx = incx, .incy = incy};
  return SUBMIT(handle, work, call);
}

static accError_t run_copy(const void *record) {
  const Vectors *call = record;
  CBLAS(copy)(call->n, call->x, call->incx, call->y, call->incy);
  return accSuccess;
}

accblasStatus_t API(copy)(accblasHandle_t handle, int n, const Scalar *x, int incx, Scalar *y,
                          int incy) {
  return submit_pair(handle, run_copy, n, (Scalar *)x, incx, y, incy);
}

static accError_t run_swap(const void *record) {
  const Vectors *call = record;
  CBLAS(swap)(call->n, call->x, call->incx, call->y, call->incy);
  return accSuccess;
}

accblasStatus_t API(swap)(accblasHandle_t handle, int n, Scalar *x, int incx, Scalar *y, int incy) {
  return submit_pair(handle, run_swap, n, x, incx, y, incy);
}

static accblasStatus_t submit_scaling(accblasHandle_t handle, Work *work, int n, const void *alpha,
                                      size_t alpha_bytes, Scalar *x, int incx) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0 || incx <= 0);
  REQUIRE(alpha && x);
  Vectors call = {.n = n,
                  .x = x,
                  .incx = incx,
                  .alpha = factor_make(has_host_scalars(handle), alpha, alpha_bytes)};
  return SUBMIT(handle, work, call);
}

// For these factors some CBLAS libraries store zeros without multiplying, although a product such
// as 0 * infinity is NaN.
static bool needs_own_loop(Number alpha) { return alpha == 0 || is_nan(alpha); }

static accError_t run_scal(const void *record) {
  const Vectors *call = record;
  const Number alpha = number_in(&call->alpha);
  if (needs_own_loop(alpha))
    for (int64_t i = 0; i < call->n; i++) ((Number *)call->x)[i * call->incx] *= alpha;
  else
    CBLAS(scal)(call->n, PASS(scalar_in(&call->alpha)), call->x, call->incx);
  return accSuccess;
}

accblasStatus_t API(scal)(accblasHandle_t handle, int n, const Scalar *alpha, Scalar *x, int incx) {
  return submit_scaling(handle, run_scal, n, alpha, sizeof *alpha, x, incx);
}

#if IS_COMPLEX

static accError_t run_real_scal(const void *record) {
  const Vectors *call = record;
  const Real alpha = real_in(&call->alpha);
  if (needs_own_loop(alpha))
    for (int64_t i = 0; i < call->n; i++) ((Number *)call->x)[i * call->incx] *= alpha;
  else
    PICK(, , cblas_csscal, cblas_zdscal)(call->n, alpha, call->x, call->incx);
  return accSuccess;
}

accblasStatus_t PICK(, , accblasCsscal, accblasZdscal)(accblasHandle_t handle, int n,
                                                       const Real *alpha, Scalar *x, int incx) {
  return submit_scaling(handle, run_real_scal, n, alpha, sizeof *alpha, x, incx);
}

#endif
