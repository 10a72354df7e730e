// Level 1 routines whose types are arguments. The four BLAS types go to their typed routines, and
// the 16-bit ones are widened a chunk at a time.
#include "operands/elements.h"
#include "work.h"

#include <math.h>

enum { CHUNK = 512 };

static bool executes_as(accDataType type, accDataType execution) {
  if (element_is_16_bits(type)) return execution == ACC_R_32F;
  return type == execution && (type == ACC_R_32F || type == ACC_R_64F || element_is_complex(type));
}

static int chunk_length(int64_t left) { return left < CHUNK ? (int)left : CHUNK; }

// The elements of a vector of `n`, from `i` on.
static Vector from(accDataType type, const void *x, int n, int step, int64_t i) {
  return (Vector){type, element_at(type, x, first_index(n, step) + i * step), step};
}

typedef struct {
  accDataType type;
  int n;
  const void *x, *y;
  int incx, incy;
  bool takes_root;
  void *result;
} NarrowDot;

static accError_t run_narrow_dot(const void *record) {
  const NarrowDot *call = record;
  double xs[CHUNK], ys[CHUNK], sum = 0;
  for (int64_t i = 0; i < call->n; i += CHUNK) {
    int length = chunk_length(call->n - i);
    elements_load(from(call->type, call->x, call->n, call->incx, i), length, xs);
    elements_load(from(call->type, call->y, call->n, call->incy, i), length, ys);
    sum += cblas_ddot(length, xs, 1, ys, 1);
  }
  if (call->takes_root) sum = sqrt(sum);
  elements_store((Vector){call->type, call->result, 1}, 1, &sum);
  return accSuccess;
}

static accblasStatus_t narrow_dot(accblasHandle_t handle, NarrowDot call) {
  REQUIRE(call.result && (call.n <= 0 || (call.x && call.y)));
  return SUBMIT_FOR_RESULT(handle, run_narrow_dot, call);
}

accblasStatus_t accblasDotEx(accblasHandle_t handle, int n, const void *x, accDataType xType,
                             int incx, const void *y, accDataType yType, int incy, void *result,
                             accDataType resultType, accDataType executionType) {
  REQUIRE_HANDLE(handle);
  REQUIRE_SUPPORT(yType == xType && resultType == xType && executes_as(xType, executionType));
  switch (xType) {
  case ACC_R_32F: return accblasSdot(handle, n, x, incx, y, incy, result);
  case ACC_R_64F: return accblasDdot(handle, n, x, incx, y, incy, result);
  case ACC_C_32F: return accblasCdotu(handle, n, x, incx, y, incy, result);
  case ACC_C_64F: return accblasZdotu(handle, n, x, incx, y, incy, result);
  default: break;
  }
  return narrow_dot(handle, (NarrowDot){xType, n, x, y, incx, incy, false, result});
}

accblasStatus_t accblasDotcEx(accblasHandle_t handle, int n, const void *x, accDataType xType,
                              int incx, const void *y, accDataType yType, int incy, void *result,
                              accDataType resultType, accDataType executionType) {
  bool uniform = yType == xType && resultType == xType && executionType == xType;
  if (uniform && xType == ACC_C_32F) return accblasCdotc(handle, n, x, incx, y, incy, result);
  if (uniform && xType == ACC_C_64F) return accblasZdotc(handle, n, x, incx, y, incy, result);
  return accblasDotEx(handle, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}

static accDataType real_type(accDataType type) {
  if (!element_is_complex(type)) return type;
  return type == ACC_C_32F ? ACC_R_32F : ACC_R_64F;
}

accblasStatus_t accblasNrm2Ex(accblasHandle_t handle, int n, const void *x, accDataType xType,
                              int incx, void *result, accDataType resultType,
                              accDataType executionType) {
  REQUIRE_HANDLE(handle);
  REQUIRE_SUPPORT(resultType == real_type(xType) &&
                  executes_as(resultType, real_type(executionType)));
  switch (xType) {
  case ACC_R_32F: return accblasSnrm2(handle, n, x, incx, result);
  case ACC_R_64F: return accblasDnrm2(handle, n, x, incx, result);
  case ACC_C_32F: return accblasScnrm2(handle, n, x, incx, result);
  case ACC_C_64F: return accblasDznrm2(handle, n, x, incx, result);
  default: break;
  }
  return narrow_dot(handle, (NarrowDot){xType, incx > 0 ? n : 0, x, x, incx, incx, true, result});
}

// y = alpha x + y, or without `add` y = alpha x.
typedef struct {
  accDataType type;
  int n;
  Factor alpha;
  const void *x;
  void *y;
  int incx, incy;
  bool add;
} NarrowUpdate;

static accError_t run_narrow_update(const void *record) {
  const NarrowUpdate *call = record;
  double alpha = element_load(ACC_R_32F, factor_at(&call->alpha)), xs[CHUNK], ys[CHUNK];
  for (int64_t i = 0; i < call->n; i += CHUNK) {
    int length = chunk_length(call->n - i);
    Vector y = from(call->type, call->y, call->n, call->incy, i);
    elements_load(from(call->type, call->x, call->n, call->incx, i), length, xs);
    if (call->add) elements_load(y, length, ys);
    for (int j = 0; j < length; j++) ys[j] = call->add ? alpha * xs[j] + ys[j] : alpha * xs[j];
    elements_store(y, length, ys);
  }
  return accSuccess;
}

static accblasStatus_t narrow_update(accblasHandle_t handle, accDataType type, int n,
                                     const float *alpha, const void *x, int incx, bool add, void *y,
                                     int incy) {
  DONE_IF(n <= 0);
  REQUIRE(alpha && x && y);
  NarrowUpdate call = {type, n, FACTOR(handle, alpha), x, y, incx, incy, add};
  return SUBMIT(handle, run_narrow_update, call);
}

accblasStatus_t accblasAxpyEx(accblasHandle_t handle, int n, const void *alpha,
                              accDataType alphaType, const void *x, accDataType xType, int incx,
                              void *y, accDataType yType, int incy, accDataType executionType) {
  REQUIRE_HANDLE(handle);
  REQUIRE_SUPPORT(yType == xType && alphaType == executionType &&
                  executes_as(xType, executionType));
  switch (xType) {
  case ACC_R_32F: return accblasSaxpy(handle, n, alpha, x, incx, y, incy);
  case ACC_R_64F: return accblasDaxpy(handle, n, alpha, x, incx, y, incy);
  case ACC_C_32F: return accblasCaxpy(handle, n, alpha, x, incx, y, incy);
  case ACC_C_64F: return accblasZaxpy(handle, n, alpha, x, incx, y, incy);
  default: return narrow_update(handle, xType, n, alpha, x, incx, true, y, incy);
  }
}

accblasStatus_t accblasScalEx(accblasHandle_t handle, int n, const void *alpha,
                              accDataType alphaType, void *x, accDataType xType, int incx,
                              accDataType executionType) {
  REQUIRE_HANDLE(handle);
  REQUIRE_SUPPORT(alphaType == executionType && executes_as(xType, executionType));
  switch (xType) {
  case ACC_R_32F: return accblasSscal(handle, n, alpha, x, incx);
  case ACC_R_64F: return accblasDscal(handle, n, alpha, x, incx);
  case ACC_C_32F: return accblasCscal(handle, n, alpha, x, incx);
  case ACC_C_64F: return accblasZscal(handle, n, alpha, x, incx);
  default: return narrow_update(handle, xType, incx > 0 ? n : 0, alpha, x, incx, false, x, incx);
  }
}
