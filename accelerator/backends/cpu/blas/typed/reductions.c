// Level 1 routines that give one number. A GPU sums as a tree, so its error barely grows with the
// length; to match that, long sums are taken in blocks whose results add up in double precision.
#include "scalar.h"

enum { BLOCK = 4096 };

#define INDEX_API(name) PICK(accblasIs##name, accblasId##name, accblasIc##name, accblasIz##name)
#define NORM_API(name) PICK(accblasS##name, accblasD##name, accblasSc##name, accblasDz##name)
#define NORM_CBLAS(name) PICK(cblas_s##name, cblas_d##name, cblas_sc##name, cblas_dz##name)

static int block_length(int64_t left) { return left < BLOCK ? (int)left : BLOCK; }

// `sign` is 1 for the largest and -1 for the smallest.
static accblasStatus_t find_extreme(accblasHandle_t handle, int64_t n, const Scalar *x,
                                    int64_t incx, Real sign, int64_t *result) {
  REQUIRE_HANDLE(handle);
  REQUIRE(result);
  *result = 0;
  DONE_IF(n <= 0 || incx <= 0);
  REQUIRE(x);
  Real best = sign * magnitude(value_of(x));
  *result = 1;
  for (int64_t i = 1; i < n; i++) {
    Real candidate = sign * magnitude(value_of(x + i * incx));
    if (!(candidate > best)) continue;
    best = candidate;
    *result = i + 1;
  }
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t find_extreme_32(accblasHandle_t handle, int n, const Scalar *x, int incx,
                                       Real sign, int *result) {
  int64_t index = 0;
  TRY(find_extreme(handle, n, x, incx, sign, &index));
  REQUIRE(result);
  *result = (int)index;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t INDEX_API(amax)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                                int *result) {
  return find_extreme_32(handle, n, x, incx, 1, result);
}

accblasStatus_t INDEX_API(amin)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                                int *result) {
  return find_extreme_32(handle, n, x, incx, -1, result);
}

accblasStatus_t INDEX_API(amax_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                   int64_t *result) {
  return find_extreme(handle, n, x, incx, 1, result);
}

accblasStatus_t INDEX_API(amin_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                   int64_t *result) {
  return find_extreme(handle, n, x, incx, -1, result);
}

accblasStatus_t NORM_API(asum)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                               Real *result) {
  REQUIRE_HANDLE(handle);
  REQUIRE(result && (x || n <= 0 || incx <= 0));
  double sum = 0;
  for (int64_t i = 0; i < n && incx > 0; i++) sum += magnitude(value_of(x + i * incx));
  *result = (Real)sum;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t NORM_API(nrm2_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                  Real *result) {
  REQUIRE_HANDLE(handle);
  REQUIRE(result && (x || n <= 0 || incx <= 0));
  REQUIRE_SUPPORT(fits_int(incx));
  double norm = 0;
  for (int64_t i = 0; i < n && incx > 0; i += BLOCK)
    norm = hypot(norm, NORM_CBLAS(nrm2)(block_length(n - i), x + i * incx, (int)incx));
  *result = (Real)norm;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t NORM_API(nrm2)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                               Real *result) {
  return NORM_API(nrm2_64)(handle, n, x, incx, result);
}

// Where CBLAS wants the pointer for elements `i` to `i + length` of a vector: the lowest address.
static const Scalar *block_of(const Scalar *x, int64_t n, int64_t step, int64_t i, int64_t length) {
  return x + (step < 0 ? (i + length - n) * step : i * step);
}

static accblasStatus_t dot(accblasHandle_t handle, int n, const Scalar *x, int incx,
                           const Scalar *y, int incy, bool conjugated, Scalar *result) {
  REQUIRE_HANDLE(handle);
  REQUIRE(result && (n <= 0 || (x && y)));
  BY_FIELD(double, double _Complex) sum = 0;
  for (int64_t i = 0; i < n; i += BLOCK) {
    int length = block_length(n - i);
    const Scalar *xs = block_of(x, n, incx, i, length), *ys = block_of(y, n, incy, i, length);
#if IS_COMPLEX
    Number part;
    (conjugated ? CBLAS(dotc_sub) : CBLAS(dotu_sub))(length, xs, incx, ys, incy, &part);
    sum += part;
#else
    (void)conjugated;
    sum += CBLAS(dot)(length, xs, incx, ys, incy);
#endif
  }
  *(Number *)result = (Number)sum;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t BY_FIELD(API(dot), API(dotu))(accblasHandle_t handle, int n, const Scalar *x,
                                              int incx, const Scalar *y, int incy, Scalar *result) {
  return dot(handle, n, x, incx, y, incy, false, result);
}

#if IS_COMPLEX
accblasStatus_t API(dotc)(accblasHandle_t handle, int n, const Scalar *x, int incx, const Scalar *y,
                          int incy, Scalar *result) {
  return dot(handle, n, x, incx, y, incy, true, result);
}
#endif
