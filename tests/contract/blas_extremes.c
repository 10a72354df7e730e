// <acc/blas.h> with NaN, and with numbers whose squares do not fit. Host libraries differ on both.
// Libraries: blas
#include "check.h"

#include <acc/blas.h>

// Host libraries have other code for whole vector registers than for what is left over.
enum { SIZE = 37, CELLS = SIZE * SIZE };

static accblasHandle_t handle;
static float *A, *B, *C; // Each has room for complex elements.
static const float one = 1, zero = 0, nan_factor = NAN;
static const accblasOperation_t N = ACCBLAS_OP_N;
static const accblasFillMode_t LOWER = ACCBLAS_FILL_MODE_LOWER;
static const accblasSideMode_t LEFT = ACCBLAS_SIDE_LEFT;
static const accblasDiagType_t NON_UNIT = ACCBLAS_DIAG_NON_UNIT;

static void set_operands(void) {
  for (int i = 0; i < 2 * CELLS; i++) A[i] = B[i] = C[i] = 3;
}

static int count_nan(void) {
  CHECK_OK(accDeviceSynchronize());
  int count = 0;
  for (int i = 0; i < 2 * CELLS; i++) count += isnan(C[i]) != 0;
  set_operands();
  return count;
}

// The call leaves NaN in just so many floats of C.
#define CHECK_NAN(call, count)                                                                     \
  (CHECK_OK(call), check_equal(count_nan(), count, "the count of NaN", __FILE__, __LINE__))

static void a_nan_factor_spreads(const float *alpha, const float *beta) {
  const int n = SIZE, triangle = n * (n + 1) / 2;
  CHECK_NAN(accblasSgemv(handle, N, n, n, alpha, A, n, B, 1, beta, C, 1), n);
  CHECK_NAN(accblasSgemv(handle, ACCBLAS_OP_T, n, 5, alpha, A, n, B, 1, beta, C, -2), 5);
  CHECK_NAN(accblasSgbmv(handle, N, n, n, 1, 1, alpha, A, n, B, 1, beta, C, 1), n);
  CHECK_NAN(accblasSsymv(handle, LOWER, n, alpha, A, n, B, 1, beta, C, 1), n);
  CHECK_NAN(accblasSgemm(handle, N, N, n, n, n, alpha, A, n, B, n, beta, C, n), CELLS);
  CHECK_NAN(accblasSsymm(handle, LEFT, LOWER, n, n, alpha, A, n, B, n, beta, C, n), CELLS);
  CHECK_NAN(accblasSsyrk(handle, LOWER, N, n, n, alpha, A, n, beta, C, n), triangle);
  CHECK_NAN(accblasSsyr2k(handle, ACCBLAS_FILL_MODE_UPPER, N, n, n, alpha, A, n, B, n, beta, C, n),
            triangle);
  // The diagonal stays real.
  CHECK_NAN(
      accblasCherk(handle, LOWER, N, n, n, alpha, (accComplex *)A, n, beta, (accComplex *)C, n),
      2 * triangle - n);
}

static void a_lone_nan_factor_spreads(void) {
  const int n = SIZE, triangle = n * (n + 1) / 2;
  const float *alpha = &nan_factor;
  const accComplex complex_alpha = {NAN, 0};
  CHECK_NAN(accblasSscal(handle, n, alpha, C, 1), n);
  CHECK_NAN(accblasSscal(handle, n, alpha, C, 3), n);
  CHECK_NAN(accblasCscal(handle, n, &complex_alpha, (accComplex *)C, 1), 2L * n);
  CHECK_NAN(accblasCsscal(handle, n, alpha, (accComplex *)C, 1), 2L * n);
  CHECK_NAN(accblasSaxpy(handle, n, alpha, A, 1, C, 1), n);
  CHECK_NAN(accblasSger(handle, n, n, alpha, A, 1, B, 1, C, n), CELLS);
  CHECK_NAN(accblasSsyr(handle, LOWER, n, alpha, A, 1, C, n), triangle);
  CHECK_NAN(accblasSsyr2(handle, LOWER, n, alpha, A, 1, B, 1, C, n), triangle);
  CHECK_NAN(accblasStrmm(handle, LEFT, LOWER, N, NON_UNIT, n, n, alpha, A, n, B, n, C, n), CELLS);
  CHECK_NAN(accblasStrsm(handle, LEFT, LOWER, N, NON_UNIT, n, n, alpha, A, n, C, n), CELLS);
}

static void scaling_by_zero_is_a_multiplication(void) {
  C[0] = NAN, C[SIZE - 1] = INFINITY;
  CHECK_NAN(accblasSscal(handle, SIZE, &zero, C, 1), 2);
  C[0] = NAN, C[1] = INFINITY;
  CHECK_NAN(accblasCsscal(handle, SIZE, &zero, (accComplex *)C, 1), 2);
#ifdef ACC_BACKEND_CPU // A GPU makes the other part NaN too.
  C[0] = NAN;
  CHECK_NAN(accblasCsscal(handle, SIZE, &zero, (accComplex *)C, 1), 1);
#endif
}

// Checks the rotation of (a, b) * scale. `z` is what BLAS leaves in b to stand for c and s.
static void check_rotation(double scale, double a, double b, double r, double z) {
  double x = a * scale, y = b * scale, c = -1, s = -1;
  CHECK_OK(accblasDrotg(handle, &x, &y, &c, &s));
  CHECK_NEAR(x / scale, r, 1e-12);
  CHECK_NEAR(y, z, 1e-12);
  CHECK_NEAR(c, r ? a / r : 1, 1e-12);
  CHECK_NEAR(s, r ? b / r : 0, 1e-12);
}

static void rotations_hold_at_any_scale(void) {
  const double scales[] = {1, 1e200, 1e-200};
  for (int i = 0; i < 3; i++) {
    check_rotation(scales[i], 3, 4, 5, 1 / 0.6);
    check_rotation(scales[i], -4, 3, -5, -0.6);
    check_rotation(scales[i], 3, -4, -5, -1 / 0.6);
    check_rotation(scales[i], 0, -2, -2, 1);
    check_rotation(scales[i], -2, 0, -2, 0);
    check_rotation(scales[i], 0, 0, 0, 0);
  }
  const float float_scales[] = {1e30f, 1e-30f};
  for (int i = 0; i < 2; i++) {
    float a = 3 * float_scales[i], b = 4 * float_scales[i], c = 0, s = 0;
    CHECK_OK(accblasSrotg(handle, &a, &b, &c, &s));
    CHECK_NEAR(a / float_scales[i], 5, 1e-5);
    CHECK_NEAR(c, 0.6, 1e-6);
    CHECK_NEAR(s, 0.8, 1e-6);
  }
}

int main(void) {
  require_device();
  CHECK_OK(accblasCreate(&handle));
  CHECK_OK(accMallocManaged((void **)&A, sizeof(float[3][2 * CELLS]), accMemAttachGlobal));
  B = A + 2L * CELLS;
  C = B + 2L * CELLS;
  set_operands();
  a_nan_factor_spreads(&nan_factor, &one);
  a_nan_factor_spreads(&one, &nan_factor);
  a_lone_nan_factor_spreads();
  scaling_by_zero_is_a_multiplication();
  rotations_hold_at_any_scale();
  CHECK_OK(accFree(A));
  CHECK_OK(accblasDestroy(handle));
  return check_status();
}
