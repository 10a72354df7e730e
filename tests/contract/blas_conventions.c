// <acc/blas.h> from C: handles, descriptors, transfers, and a status for each bad argument.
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

  accblasAtomicsMode_t atomics = ACCBLAS_ATOMICS_ALLOWED;
  CHECK(accblasGetAtomicsMode(handle, &atomics) == 0 && atomics == ACCBLAS_ATOMICS_NOT_ALLOWED);
  CHECK_OK(accblasSetAtomicsMode(handle, ACCBLAS_ATOMICS_ALLOWED));
  CHECK(accblasGetAtomicsMode(handle, &atomics) == 0 && atomics == ACCBLAS_ATOMICS_ALLOWED);
  CHECK_OK(accblasSetAtomicsMode(handle, ACCBLAS_ATOMICS_NOT_ALLOWED));

#ifndef ACC_BACKEND_HIP
  accblasXtHandle_t xt;
  int edge = 0;
  CHECK_OK(accblasXtCreate(&xt));
  CHECK_OK(accblasXtSetBlockDim(xt, 512));
  CHECK(accblasXtGetBlockDim(xt, &edge) == 0 && edge == 512);
  CHECK_OK(accblasXtDestroy(xt));
#endif
}

static void a_workspace_is_aligned(void) {
  accblasHandle_t borrower;
  char *workspace = NULL;
  CHECK_OK(accblasCreate(&borrower));
  CHECK_OK(accMalloc((void **)&workspace, 1 << 20));
  CHECK_OK(accblasSetWorkspace(borrower, workspace, 1 << 20));
#ifdef ACC_BACKEND_CPU // cuBLAS documents this error, but 13.0 does not give it.
  CHECK_INVALID(accblasSetWorkspace(borrower, workspace + 128, 1 << 19));
#endif
  CHECK_OK(accblasDestroy(borrower));
  CHECK_OK(accFree(workspace));
}

// On CUDA the library may be another release than its headers, within one major version.
static void versions_and_statuses_are_told(void) {
  int version = 0;
  CHECK_OK(accblasGetVersion(handle, &version));
  CHECK_EQ(version / 10000, ACCBLAS_VERSION / 10000);
#ifndef ACC_BACKEND_HIP
  CHECK_EQ(accblasLtGetVersion(), version);
#endif

  const accblasStatus_t status = ACCBLAS_STATUS_ALLOC_FAILED, other = ACCBLAS_STATUS_INVALID_VALUE;
  CHECK_OK(strcmp(accblasGetStatusName(status), "CUBLAS_STATUS_ALLOC_FAILED"));
#ifndef ACC_BACKEND_HIP
  CHECK_OK(strcmp(accblasLtGetStatusName(status), "CUBLAS_STATUS_ALLOC_FAILED"));
#endif
  CHECK(strcmp(accblasGetStatusString(status), accblasGetStatusString(other)) != 0);
#ifndef ACC_BACKEND_HIP
  CHECK(strcmp(accblasLtGetStatusString(status), accblasLtGetStatusString(other)) != 0);
#endif
}

#ifndef ACC_BACKEND_HIP
static void descriptors_keep_their_attributes(void) {
  accblasLtMatrixLayout_t layout;
  uint64_t columns = 0;
  size_t bytes = 0;
  CHECK_OK(accblasLtMatrixLayoutCreate(&layout, ACC_R_32F, 2, 3, 4));
  CHECK_OK(accblasLtMatrixLayoutGetAttribute(layout, ACCBLASLT_MATRIX_LAYOUT_COLS, &columns,
                                             sizeof columns, &bytes));
  CHECK(columns == 3 && bytes == 8);
  CHECK_OK(accblasLtMatrixLayoutDestroy(layout));

  accblasLtMatmulDescOpaque_t operation;
  int32_t scale = -1;
  CHECK_OK(accblasLtMatmulDescInit(&operation, ACCBLAS_COMPUTE_64F, ACC_R_64F));
  CHECK_OK(accblasLtMatmulDescGetAttribute(&operation, ACCBLASLT_MATMUL_DESC_SCALE_TYPE, NULL, 0,
                                           &bytes));
  CHECK_EQ(bytes, 4);
  CHECK_OK(accblasLtMatmulDescGetAttribute(&operation, ACCBLASLT_MATMUL_DESC_SCALE_TYPE, &scale,
                                           sizeof scale, &bytes));
  CHECK_EQ(scale, ACC_R_64F);

  accblasLtMatmulPreferenceOpaque_t preference;
  const accblasLtMatmulPreferenceAttributes_t limit = ACCBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
  const uint64_t wanted = 1ULL << 33;
  uint64_t kept = 1;
  CHECK_OK(accblasLtMatmulPreferenceInit(&preference));
  CHECK_OK(accblasLtMatmulPreferenceGetAttribute(&preference, limit, &kept, sizeof kept, &bytes));
  CHECK_EQ(kept, 0);
  CHECK_OK(accblasLtMatmulPreferenceSetAttribute(&preference, limit, &wanted, sizeof wanted));
  CHECK_OK(accblasLtMatmulPreferenceGetAttribute(&preference, limit, &kept, sizeof kept, &bytes));
  CHECK_EQ(kept, wanted);
}
#endif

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

  float vector[3] = {0}, matrix[5] = {0};
  CHECK_OK(accblasSetMatrixAsync(2, 2, sizeof(float), host + 1, 3, device, 4, NULL));
  CHECK_OK(accblasGetVectorAsync(2, sizeof(float), device + 1, 4, vector, 2, NULL));
  CHECK_OK(accblasGetMatrixAsync(2, 2, sizeof(float), device, 4, matrix, 3, NULL));
  CHECK_OK(accStreamSynchronize(NULL));
  CHECK(vector[0] == 3 && vector[1] == 0 && vector[2] == 6);
  CHECK(matrix[0] == 2 && matrix[1] == 3 && matrix[2] == 0 && matrix[3] == 5 && matrix[4] == 6);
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
#ifdef ACC_BACKEND_CPU // cuBLAS documents this error, but 13.0 reads one element again and again.
  CHECK_INVALID(accblasSgemv(handle, N, 1, 1, &one, x, 1, x, 0, &one, x, 1));
#endif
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
  a_workspace_is_aligned();
  versions_and_statuses_are_told();
#ifndef ACC_BACKEND_HIP
  descriptors_keep_their_attributes();
#endif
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
