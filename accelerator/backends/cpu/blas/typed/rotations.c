// Plane rotations.
#include "scalar.h"

typedef struct {
  int n;
  Number *x, *y;
  int incx, incy;
  Factor cosine, sine;
  bool has_real_sine;
} Rotation;

// Not every CBLAS has the complex rotation.
static accError_t run_rot(const void *record) {
  const Rotation *call = record;
  int n = call->n, incx = call->incx, incy = call->incy;
  Number *xs = call->x + first_index(n, incx), *ys = call->y + first_index(n, incy);
  Real cosine = real_in(&call->cosine);
  Number sine = call->has_real_sine ? real_in(&call->sine) : number_in(&call->sine);
  for (int64_t i = 0; i < n; i++) {
    Number a = xs[i * incx], b = ys[i * incy];
    xs[i * incx] = cosine * a + sine * b;
    ys[i * incy] = cosine * b - conjugate(sine) * a;
  }
  return accSuccess;
}

static accblasStatus_t rotate(accblasHandle_t handle, int n, Scalar *x, int incx, Scalar *y,
                              int incy, const Real *c, const void *s, size_t s_bytes) {
  REQUIRE_HANDLE(handle);
  DONE_IF(n <= 0);
  REQUIRE(x && y && c && s);
  Rotation call = {n,
                   (Number *)x,
                   (Number *)y,
                   incx,
                   incy,
                   FACTOR(handle, c),
                   factor_make(has_host_scalars(handle), s, s_bytes),
                   s_bytes == sizeof(Real)};
  return SUBMIT(handle, run_rot, call);
}

accblasStatus_t API(rot)(accblasHandle_t handle, int n, Scalar *x, int incx, Scalar *y, int incy,
                         const Real *c, const Scalar *s) {
  return rotate(handle, n, x, incx, y, incy, c, s, sizeof *s);
}

#if IS_COMPLEX

accblasStatus_t PICK(, , accblasCsrot, accblasZdrot)(accblasHandle_t handle, int n, Scalar *x,
                                                     int incx, Scalar *y, int incy, const Real *c,
                                                     const Real *s) {
  return rotate(handle, n, x, incx, y, incy, c, s, sizeof *s);
}

#else

typedef struct {
  Real *a, *b, *c, *s;
} Givens;

// Computed here because some CBLAS libraries square a and b without scaling them, which overflows.
// As in BLAS, r has the sign of the larger input, and b is replaced by z: one number from which c
// and s can be recovered.
static accError_t run_rotg(const void *record) {
  const Givens *call = record;
  double a = *call->a, b = *call->b, c = 1, s = 0, r = a, z = 0;
  if (b != 0) {
    bool a_is_larger = fabs(a) > fabs(b);
    double larger = a_is_larger ? a : b, length = hypot(a / larger, b / larger);
    c = a / larger / length;
    s = b / larger / length;
    r = larger * length;
    z = a_is_larger ? s : c != 0 ? 1 / c : 1;
  }
  *call->a = (Real)r;
  *call->b = (Real)z;
  *call->c = (Real)c;
  *call->s = (Real)s;
  return accSuccess;
}

accblasStatus_t API(rotg)(accblasHandle_t handle, Scalar *a, Scalar *b, Scalar *c, Scalar *s) {
  REQUIRE_HANDLE(handle);
  REQUIRE(a && b && c && s);
  Givens call = {a, b, c, s};
  return SUBMIT_FOR_RESULT(handle, run_rotg, call);
}

#endif
