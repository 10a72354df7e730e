// Level 1 routines that give one number. A GPU sums as a tree, so its error barely grows with the
// length; to match that, long sums are taken in blocks whose results add up in double precision.
#include "scalar.h"

enum { BLOCK = 4096 };

#define INDEX_API(name) PICK(accblasIs##name, accblasId##name, accblasIc##name, accblasIz##name)
#define NORM_API(name) PICK(accblasS##name, accblasD##name, accblasSc##name, accblasDz##name)
#define NORM_CBLAS(name) PICK(cblas_s##name, cblas_d##name, cblas_sc##name, cblas_dz##name)

static int block_length(int64_t left) { return left < BLOCK ? (int)left : BLOCK; }

typedef struct {
  int64_t n; // 0 if the routine is to see no element.
  const Scalar *x;
  int64_t incx;
  void *result;
} Reduction;

static accblasStatus_t describe(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                void *result, Reduction *call) {
  REQUIRE_HANDLE(handle);
  *call = (Reduction){n > 0 && incx > 0 ? n : 0, x, incx, result};
  REQUIRE(result && (x || call->n == 0));
  return ACCBLAS_STATUS_SUCCESS;
}

typedef struct {
  Reduction of;
  Real sign; // 1 for the largest and -1 for the smallest.
  size_t result_bytes;
} Extreme;

static accError_t run_extreme(const void *record) {
  const Extreme *call = record;
  int64_t place = 0;
  Real best = 0;
  for (int64_t i = 0; i < call->of.n; i++) {
    Real candidate = call->sign * magnitude(value_of(call->of.x + i * call->of.incx));
    if (i > 0 && !(candidate > best)) continue;
    best = candidate;
    place = i + 1;
  }
  if (call->result_bytes == sizeof(int))
    *(int *)call->of.result = (int)place;
  else
    *(int64_t *)call->of.result = place;
  return accSuccess;
}

static accblasStatus_t find_extreme(accblasHandle_t handle, int64_t n, const Scalar *x,
                                    int64_t incx, Real sign, void *result, size_t result_bytes) {
  Extreme call = {.sign = sign, .result_bytes = result_bytes};
  TRY(describe(handle, n, x, incx, result, &call.of));
  return SUBMIT_FOR_RESULT(handle, run_extreme, call);
}

accblasStatus_t INDEX_API(amax)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                                int *result) {
  return find_extreme(handle, n, x, incx, 1, result, sizeof *result);
}

accblasStatus_t INDEX_API(amin)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                                int *result) {
  return find_extreme(handle, n, x, incx, -1, result, sizeof *result);
}

accblasStatus_t INDEX_API(amax_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                   int64_t *result) {
  return find_extreme(handle, n, x, incx, 1, result, sizeof *result);
}

accblasStatus_t INDEX_API(amin_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                   int64_t *result) {
  return find_extreme(handle, n, x, incx, -1, result, sizeof *result);
}

static accError_t run_asum(const void *record) {
  const Reduction *call = record;
  double sum = 0;
  for (int64_t i = 0; i < call->n; i++) sum += magnitude(value_of(call->x + i * call->incx));
  *(Real *)call->result = (Real)sum;
  return accSuccess;
}

accblasStatus_t NORM_API(asum)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                               Real *result) {
  Reduction call;
  TRY(describe(handle, n, x, incx, result, &call));
  return SUBMIT_FOR_RESULT(handle, run_asum, call);
}

static accError_t run_nrm2(const void *record) {
  const Reduction *call = record;
  double norm = 0;
  for (int64_t i = 0; i < call->n; i += BLOCK)
    norm = hypot(norm, NORM_CBLAS(nrm2)(block_length(call->n - i), call->x + i * call->incx,
                                        (int)call->incx));
  *(Real *)call->result = (Real)norm;
  return accSuccess;
}

accblasStatus_t NORM_API(nrm2_64)(accblasHandle_t handle, int64_t n, const Scalar *x, int64_t incx,
                                  Real *result) {
  Reduction call;
  TRY(describe(handle, n, x, incx, result, &call));
  REQUIRE_SUPPORT(fits_int(incx));
  return SUBMIT_FOR_RESULT(handle, run_nrm2, call);
}

accblasStatus_t NORM_API(nrm2)(accblasHandle_t handle, int n, const Scalar *x, int incx,
                               Real *result) {
  return NORM_API(nrm2_64)(handle, n, x, incx, result);
}

// Where CBLAS wants the pointer for elements `i` to `i + length` of a vector: the lowest address.
static const Scalar *block_of(const Scalar *x, int64_t n, int64_t step, int64_t i, int64_t length) {
  return x + (step < 0 ? (i + length - n) * step : i * step);
}

typedef struct {
  int n;
  const Scalar *x, *y;
  int incx, incy;
  bool conjugated;
  Scalar *result;
} Dot;

static accError_t run_dot(const void *record) {
  const Dot *call = record;
  int n = call->n, incx = call->incx, incy = call->incy;
  BY_FIELD(double, double _Complex) sum = 0;
  for (int64_t i = 0; i < n; i += BLOCK) {
    int length = block_length(n - i);
    const Scalar *xs = block_of(call->x, n, incx, i, length);
    const Scalar *ys = block_of(call->y, n, incy, i, length);
#if IS_COMPLEX
    Number part;
    (call->conjugated ? CBLAS(dotc_sub) : CBLAS(dotu_sub))(length, xs, incx, ys, incy, &part);
    sum += part;
#else
    sum += CBLAS(dot)(length, xs, incx, ys, incy);
#endif
  }
  *(Number *)call->result = (Number)sum;
  return accSuccess;
}

static accblasStatus_t dot(accblasHandle_t handle, int n, const Scalar *x, int incx,
                           const Scalar *y, int incy, bool conjugated, Scalar *result) {
  REQUIRE_HANDLE(handle);
  REQUIRE(result && (n <= 0 || (x && y)));
  Dot call = {n, x, y, incx, incy, conjugated, result};
  return SUBMIT_FOR_RESULT(handle, run_dot, call);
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
