// Tridiagonal systems. Every routine swaps rows as it needs to, which is never less accurate.
#include "work.h"

#include <math.h>

typedef struct {
  accDataType type;
  const void *lower, *diagonal, *upper;
  void *x;
  int m, count;
  // From an element to the next, from a matrix to the next, and from a right side to the next.
  int64_t step, matrix_stride, stride;
} Call;

// One row of a system: three neighbouring coefficients, of which `a` is in the column that is being
// eliminated, and the right side `x`.
typedef struct {
  Number a, b, c, x;
} Equation;

static Equation equation_of(const Call *call, int64_t system, int64_t row) {
  int64_t place = system * call->matrix_stride + row * call->step;
  return (Equation){row > 0 ? number_load(call->type, call->lower, place) : 0,
                    number_load(call->type, call->diagonal, place),
                    row + 1 < call->m ? number_load(call->type, call->upper, place) : 0,
                    number_load(call->type, call->x, system * call->stride + row * call->step)};
}

static double magnitude(Number x) { return fabs(creal(x)) + fabs(cimag(x)); }

// Gaussian elimination with partial pivoting. `pivotal` gets the rows of the triangular factor.
static void solve(const Call *call, int64_t system, Equation *pivotal) {
  Equation first = equation_of(call, system, 0), rest = {first.b, first.c, 0, first.x};
  for (int row = 1; row < call->m; row++) {
    Equation next = equation_of(call, system, row);
    bool swaps = magnitude(next.a) > magnitude(rest.a);
    Equation kept = pivotal[row - 1] = swaps ? next : rest, other = swaps ? rest : next;
    Number multiple = over(other.a, kept.a);
    rest = (Equation){other.b - times(multiple, kept.b), other.c - times(multiple, kept.c), 0,
                      other.x - times(multiple, kept.x)};
  }
  pivotal[call->m - 1] = rest;
  Number next = 0, after_next = 0;
  for (int row = call->m - 1; row >= 0; row--) {
    const Equation *own = &pivotal[row];
    Number x = over(own->x - times(own->b, next) - times(own->c, after_next), own->a);
    number_store(call->type, call->x, system * call->stride + row * call->step, x);
    after_next = next;
    next = x;
  }
}

static accError_t run(const void *record) {
  const Call *call = record;
  SCRATCH Equation *pivotal = calloc((size_t)call->m, sizeof *pivotal);
  EXPECT_MEMORY(pivotal);
  for (int system = 0; system < call->count; system++) solve(call, system, pivotal);
  return accSuccess;
}

static accsparseStatus_t submit(accsparseHandle_t handle, Call call) {
  REQUIRE_HANDLE(handle);
  REQUIRE(call.m >= 1 && call.count >= 0 && call.lower && call.diagonal && call.upper && call.x);
  REQUIRE(call.step > 1 || call.count <= 1 || call.stride >= call.m);
  return SUBMIT(handle, run, call);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define DEFINE(letter, Scalar, type)                                                               \
  accsparseStatus_t accsparse##letter##gtsv2_bufferSizeExt(                                        \
      accsparseHandle_t handle, int m, int n, const Scalar *lower, const Scalar *diagonal,         \
      const Scalar *upper, const Scalar *B, int ldb, size_t *bytes) {                              \
    (void)m, (void)n, (void)lower, (void)diagonal, (void)upper, (void)B, (void)ldb;                \
    return work_tell_size(handle, bytes);                                                          \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsv2_nopivot_bufferSizeExt(                                \
      accsparseHandle_t handle, int m, int n, const Scalar *lower, const Scalar *diagonal,         \
      const Scalar *upper, const Scalar *B, int ldb, size_t *bytes) {                              \
    (void)m, (void)n, (void)lower, (void)diagonal, (void)upper, (void)B, (void)ldb;                \
    return work_tell_size(handle, bytes);                                                          \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsv2StridedBatch_bufferSizeExt(                            \
      accsparseHandle_t handle, int m, const Scalar *lower, const Scalar *diagonal,                \
      const Scalar *upper, const Scalar *x, int batchCount, int stride, size_t *bytes) {           \
    (void)m, (void)lower, (void)diagonal, (void)upper, (void)x, (void)batchCount, (void)stride;    \
    return work_tell_size(handle, bytes);                                                          \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsvInterleavedBatch_bufferSizeExt(                         \
      accsparseHandle_t handle, int algorithm, int m, const Scalar *lower, const Scalar *diagonal, \
      const Scalar *upper, const Scalar *x, int batchCount, size_t *bytes) {                       \
    (void)algorithm, (void)m, (void)lower, (void)diagonal, (void)upper, (void)x, (void)batchCount; \
    return work_tell_size(handle, bytes);                                                          \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsv2(                                                      \
      accsparseHandle_t handle, int m, int n, const Scalar *lower, const Scalar *diagonal,         \
      const Scalar *upper, Scalar *B, int ldb, void *buffer) {                                     \
    (void)buffer;                                                                                  \
    return submit(handle, (Call){type, lower, diagonal, upper, B, m, n, 1, 0, ldb});               \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsv2_nopivot(                                              \
      accsparseHandle_t handle, int m, int n, const Scalar *lower, const Scalar *diagonal,         \
      const Scalar *upper, Scalar *B, int ldb, void *buffer) {                                     \
    (void)buffer;                                                                                  \
    return submit(handle, (Call){type, lower, diagonal, upper, B, m, n, 1, 0, ldb});               \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsv2StridedBatch(                                          \
      accsparseHandle_t handle, int m, const Scalar *lower, const Scalar *diagonal,                \
      const Scalar *upper, Scalar *x, int batchCount, int stride, void *buffer) {                  \
    (void)buffer;                                                                                  \
    return submit(handle,                                                                          \
                  (Call){type, lower, diagonal, upper, x, m, batchCount, 1, stride, stride});      \
  }                                                                                                \
  accsparseStatus_t accsparse##letter##gtsvInterleavedBatch(                                       \
      accsparseHandle_t handle, int algorithm, int m, Scalar *lower, Scalar *diagonal,             \
      Scalar *upper, Scalar *x, int batchCount, void *buffer) {                                    \
    (void)buffer;                                                                                  \
    REQUIRE_HANDLE(handle);                                                                        \
    REQUIRE(algorithm >= 0 && algorithm <= 2);                                                     \
    return submit(handle,                                                                          \
                  (Call){type, lower, diagonal, upper, x, m, batchCount, batchCount, 1, 1});       \
  }
FOR_EACH_TYPE(DEFINE)
// NOLINTEND(bugprone-macro-parentheses)
