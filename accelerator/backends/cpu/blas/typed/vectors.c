// Level 1 routines that change vectors.
#include "scalar.h"

accblasStatus_t API(axpy)(accblasHandle_t handle, int n, const Scalar *alpha, const Scalar *x,
                          int incx, Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(alpha && x && y);
  CBLAS(axpy)(n, PASS(alpha), x, incx, y, incy);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(copy)(accblasHandle_t handle, int n, const Scalar *x, int incx, Scalar *y,
                          int incy) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(x && y);
  CBLAS(copy)(n, x, incx, y, incy);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(swap)(accblasHandle_t handle, int n, Scalar *x, int incx, Scalar *y, int incy) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(x && y);
  CBLAS(swap)(n, x, incx, y, incy);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t API(scal)(accblasHandle_t handle, int n, const Scalar *alpha, Scalar *x, int incx) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0 || incx <= 0);
  REQUIRE(alpha && x);
  CBLAS(scal)(n, PASS(alpha), x, incx);
  return ACCBLAS_STATUS_SUCCESS;
}

// Not every CBLAS has the complex rotation.
accblasStatus_t API(rot)(accblasHandle_t handle, int n, Scalar *x, int incx, Scalar *y, int incy,
                         const Real *c, const Scalar *s) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(x && y && c && s);
  Number *xs = (Number *)x + first_index(n, incx), *ys = (Number *)y + first_index(n, incy);
  Real cosine = *c;
  Number sine = value_of(s);
  for (int64_t i = 0; i < n; i++) {
    Number a = xs[i * incx], b = ys[i * incy];
    xs[i * incx] = cosine * a + sine * b;
    ys[i * incy] = cosine * b - conjugate(sine) * a;
  }
  return ACCBLAS_STATUS_SUCCESS;
}

#if IS_COMPLEX

accblasStatus_t PICK(, , accblasCsscal, accblasZdscal)(accblasHandle_t handle, int n,
                                                       const Real *alpha, Scalar *x, int incx) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0 || incx <= 0);
  REQUIRE(alpha && x);
  PICK(, , cblas_csscal, cblas_zdscal)(n, *alpha, x, incx);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t PICK(, , accblasCsrot, accblasZdrot)(accblasHandle_t handle, int n, Scalar *x,
                                                     int incx, Scalar *y, int incy, const Real *c,
                                                     const Real *s) {
  Scalar sine = {s ? *s : 0, 0};
  return API(rot)(handle, n, x, incx, y, incy, c, s ? &sine : NULL);
}

#else

accblasStatus_t API(rotg)(accblasHandle_t handle, Scalar *a, Scalar *b, Scalar *c, Scalar *s) {
  REQUIRE_HANDLE(handle);
  REQUIRE(a && b && c && s);
  CBLAS(rotg)(a, b, c, s);
  return ACCBLAS_STATUS_SUCCESS;
}

#endif
