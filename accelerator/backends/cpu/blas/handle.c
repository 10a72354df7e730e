// Handles, their modes, and statuses.
#include "arguments.h"
#include "context.h"

#include <acc/neutral/blas_texts.h>

#include <stdlib.h>

accblasStatus_t accblasCreate(accblasHandle_t *handle) {
  REQUIRE(handle);
  if (accGetDeviceCount(&(int){0}) != accSuccess) return ACCBLAS_STATUS_NOT_INITIALIZED;
  *handle = calloc(1, sizeof **handle);
  return *handle ? ACCBLAS_STATUS_SUCCESS : ACCBLAS_STATUS_ALLOC_FAILED;
}

accblasStatus_t accblasDestroy(accblasHandle_t handle) {
  REQUIRE_HANDLE(handle);
  free(handle);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetVersion(accblasHandle_t handle, int *version) {
  (void)handle;
  REQUIRE(version);
  *version = ACCBLAS_VERSION;
  return ACCBLAS_STATUS_SUCCESS;
}

const char *accblasGetStatusName(accblasStatus_t status) { return accblasStatusName_(status); }
const char *accblasGetStatusString(accblasStatus_t status) { return accblasStatusText_(status); }

accblasStatus_t accblasSetStream(accblasHandle_t handle, accStream_t stream) {
  REQUIRE_HANDLE(handle);
  handle->stream = stream;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasSetPointerMode(accblasHandle_t handle, accblasPointerMode_t mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE((unsigned)mode <= ACCBLAS_POINTER_MODE_DEVICE);
  handle->pointer_mode = mode;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasSetMathMode(accblasHandle_t handle, accblasMath_t mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE((mode & ~(unsigned)ACCBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) <=
          ACCBLAS_TF32_TENSOR_OP_MATH);
  handle->math_mode = mode;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasSetAtomicsMode(accblasHandle_t handle, accblasAtomicsMode_t mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE((unsigned)mode <= ACCBLAS_ATOMICS_ALLOWED);
  handle->atomics_mode = mode;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasSetWorkspace(accblasHandle_t handle, void *workspace, size_t bytes) {
  (void)bytes;
  REQUIRE_HANDLE(handle);
  REQUIRE((uintptr_t)workspace % 256 == 0);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetStream(accblasHandle_t handle, accStream_t *stream) {
  REQUIRE_HANDLE(handle);
  REQUIRE(stream);
  *stream = handle->stream;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetPointerMode(accblasHandle_t handle, accblasPointerMode_t *mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE(mode);
  *mode = handle->pointer_mode;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetMathMode(accblasHandle_t handle, accblasMath_t *mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE(mode);
  *mode = handle->math_mode;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetAtomicsMode(accblasHandle_t handle, accblasAtomicsMode_t *mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE(mode);
  *mode = handle->atomics_mode;
  return ACCBLAS_STATUS_SUCCESS;
}
