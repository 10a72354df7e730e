// <acc/blas.h> from C: handles, transfers, and a status for each bad argument.
// Libraries: blas
#include "check.h"

#include <acc/blas_lt.h>
#include <acc/blas_xt.h>

#include <string.h>
#include <unistd.h>

#define CHECK_INVALID(call) CHECK_EQ(call, ACCBLAS_STATUS_INVALID_VALUE)

static accblasHandle_t handle;
static float *device;
static const float one = 1;
static const accblasOperation_t N = ACCBLAS_OP_N;

static void handles_keep_their_modes(void) {
  accStream_t stream, kept = NULL;
  accblasPointerMode_t pointers = ACCBLAS_POINTER_MODE_DEVICE;
  accblasMath_t math = ACCBLAS_DEFAULT_MATH;
  CHECK_OK(accStreamCreate(&stream));
  CHECK_OK(accblasSetStream(handle, stream));
  CHECK(accblasGetStream(handle, &kept) == 0 && kept == stream);
  CHECK_OK(accblasSetStream(handle, NULL));
  CHECK_OK(accStreamDestroy(stream));
  CHECK(accblasGetPointerMode(handle, &pointers) == 0 && pointers == ACCBLAS_POINTER_MODE_HOST);
  CHECK_OK(accblasSetMathMode(handle, ACCBLAS_TF32_TENSOR_OP_MATH));
  CHECK(accblasGetMathMode(handle, &math) == 0 && math == ACCBLAS_TF32_TENSOR_OP_MATH);
  CHECK_OK(accblasSetMathMode(handle, ACCBLAS_DEFAULT_MATH));
  CHECK_OK(strcmp(accblasGetStatusName(ACCBLAS_STATUS_ALLOC_FAILED), "CUBLAS_STATUS_ALLOC_FAILED"));
}

static void transfers_follow_their_steps(void) {
  float host[] = {1, 2, 3, 4, 5, 6}, back[6] = {0};
  CHECK_OK(accblasSetMatrix(2, 2, sizeof(float), host, 3, device, 4));
  CHECK_OK(accblasGetVector(2, sizeof(float), device + 1, 4, back, 2));
  CHECK(back[0] == 2 && back[1] == 0 && back[2] == 5);
  CHECK_OK(accblasSetVectorAsync(6, sizeof(float), host, 1, device, 1, NULL));
  CHECK_OK(accblasGetMatrix(1, 3, sizeof(float), device, 2, back, 1));
  CHECK(back[0] == 1 && back[1] == 3 && back[2] == 5);

  CHECK_OK(accblasSetPointerMode(handle, ACCBLAS_POINTER_MODE_DEVICE));
  CHECK_OK(accblasSdot(handle, 3, device, 1, device + 3, 1, device + 6));
  CHECK_OK(accblasSetPointerMode(handle, ACCBLAS_POINTER_MODE_HOST));
  CHECK_OK(accblasGetVector(1, sizeof(float), device + 6, 1, back, 1));
  CHECK(back[0] == 32);

  float a = 3, b = 4, c = 0, s = 0;
  CHECK_OK(accblasSrotg(handle, &a, &b, &c, &s));
  CHECK(fabsf(a - 5) + fabsf(c - 0.6f) + fabsf(s - 0.8f) < 1e-5f);
}

// One float that took all 2^22 terms in turn would be off by several percent.
static void long_sums_stay_accurate(void) {
  enum { LENGTH = 1 << 22 };
  float *x = NULL, result = 0;
  CHECK_OK(accMallocManaged((void **)&x, LENGTH * sizeof *x, accMemAttachGlobal));
  for (int i = 0; i < LENGTH; i++) x[i] = 0.1f;
  CHECK_OK(accblasSdot(handle, LENGTH, x, 1, x, 1, &result));
  CHECK_NEAR(result / (0.01 * LENGTH), 1, 1e-4);
  CHECK_OK(accblasSasum(handle, LENGTH, x, 1, &result));
  CHECK_NEAR(result / (0.1 * LENGTH), 1, 1e-4);
  CHECK_OK(accFree(x));
}

static void bad_arguments_give_a_status(void) {
  const accblasFillMode_t lower = ACCBLAS_FILL_MODE_LOWER;
  float *x = device;
  CHECK_EQ(accblasSgemm(NULL, N, N, 1, 1, 1, &one, x, 1, x, 1, &one, x, 1),
           ACCBLAS_STATUS_NOT_INITIALIZED);
  CHECK_INVALID(accblasSgemm(handle, N, N, -1, 1, 1, &one, x, 1, x, 1, &one, x, 1));
  CHECK_INVALID(accblasSgemm(handle, N, N, 2, 1, 1, &one, x, 1, x, 1, &one, x, 2));
  CHECK_INVALID(accblasSgemm(handle, N, ACCBLAS_OP_T, 1, 2, 1, &one, x, 1, x, 1, &one, x, 1));
  CHECK_INVALID(accblasSgemm(handle, N, N, 2, 1, 1, &one, x, 2, x, 1, &one, x, 1));
  CHECK_INVALID(accblasSgemm(handle, N, N, 1, 1, 1, NULL, x, 1, x, 1, &one, x, 1));
  CHECK_INVALID(
      accblasSgemmStridedBatched(handle, N, N, 1, 1, 1, &one, x, 1, 0, x, 1, 0, &one, x, 1, 0, -1));
  CHECK_OK(accblasSgemm(handle, N, N, 0, 1, 1, &one, NULL, 1, NULL, 1, &one, NULL, 1));
  CHECK_INVALID(accblasSgemv(handle, N, 1, 1, &one, x, 1, x, 0, &one, x, 1));
  CHECK_INVALID(accblasSgbmv(handle, N, 2, 2, 1, 1, &one, x, 2, x, 1, &one, x, 1));
  CHECK_INVALID(accblasSger(handle, 2, 1, &one, x, 1, x, 1, x, 1));
  CHECK_INVALID(accblasSsymv(handle, ACCBLAS_FILL_MODE_FULL, 1, &one, x, 1, x, 1, &one, x, 1));
  CHECK_INVALID(accblasStrsv(handle, lower, N, ACCBLAS_DIAG_UNIT, -1, x, 1, x, 1));
  CHECK_INVALID(accblasSsyrk(handle, lower, ACCBLAS_OP_T, 1, 2, &one, x, 1, &one, x, 1));
  CHECK_INVALID(accblasStrsm(handle, ACCBLAS_SIDE_RIGHT, lower, N, ACCBLAS_DIAG_UNIT, 1, 2, &one, x,
                             1, x, 1));
  CHECK_INVALID(accblasSgeam(handle, ACCBLAS_OP_T, N, 2, 2, &one, x, 2, &one, x + 4, 2, x, 2));
  CHECK_INVALID(accblasSetVector(1, sizeof(float), &one, 0, x, 1));
  CHECK_EQ(accblasGemmEx(handle, N, N, 1, 1, 1, &one, x, ACC_R_16F, 1, x, ACC_R_32F, 1, &one, x,
                         ACC_R_32F, 1, ACCBLAS_COMPUTE_32F, ACCBLAS_GEMM_DEFAULT),
           ACCBLAS_STATUS_NOT_SUPPORTED);
  int info = 0;
  CHECK_INVALID(accblasSgetrsBatched(handle, N, -1, 1, NULL, 1, NULL, NULL, 1, &info, 1));
  CHECK_EQ(info, -2);
}

// Returns the number of bytes that `test` prints, which includes any failed check.
static long printed_by(void (*test)(void)) {
  FILE *capture = tmpfile();
  int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
  if (!capture || out < 0 || err < 0) abort();
  fflush(NULL);
  dup2(fileno(capture), STDOUT_FILENO);
  dup2(fileno(capture), STDERR_FILENO);
  test();
  fflush(NULL);
  dup2(out, STDOUT_FILENO);
  dup2(err, STDERR_FILENO);
  long bytes = (long)lseek(fileno(capture), 0, SEEK_END);
  close(out);
  close(err);
  fclose(capture);
  return bytes;
}

int main(void) {
  require_device();
  CHECK_OK(accblasCreate(&handle));
  CHECK_OK(accMalloc((void **)&device, 16 * sizeof *device));
  handles_keep_their_modes();
  transfers_follow_their_steps();
  long_sums_stay_accurate();
  bad_arguments_give_a_status();
#ifdef ACC_BACKEND_CPU // The CBLAS below it would print.
  CHECK_EQ(printed_by(bad_arguments_give_a_status), 0);
#else
  (void)printed_by;
#endif
  CHECK_OK(accFree(device));
  CHECK_OK(accblasDestroy(handle));
  return check_status();
}
