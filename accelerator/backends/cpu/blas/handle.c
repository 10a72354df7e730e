// Handles, their modes, and statuses.
#include "arguments.h"
#include "context.h"

#include <stdlib.h>

accblasStatus_t accblasCreate(accblasHandle_t *handle) {
  REQUIRE(handle);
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

typedef struct {
  const char *name, *description;
} StatusText;

static StatusText status_text(accblasStatus_t status) {
  static const StatusText texts[] = {
      [ACCBLAS_STATUS_SUCCESS] = {"CUBLAS_STATUS_SUCCESS", "success"},
      [ACCBLAS_STATUS_NOT_INITIALIZED] = {"CUBLAS_STATUS_NOT_INITIALIZED", "there is no handle"},
      [ACCBLAS_STATUS_ALLOC_FAILED] = {"CUBLAS_STATUS_ALLOC_FAILED", "out of memory"},
      [ACCBLAS_STATUS_INVALID_VALUE] = {"CUBLAS_STATUS_INVALID_VALUE", "an argument is invalid"},
      [ACCBLAS_STATUS_ARCH_MISMATCH] = {"CUBLAS_STATUS_ARCH_MISMATCH", "the device is too old"},
      [ACCBLAS_STATUS_MAPPING_ERROR] = {"CUBLAS_STATUS_MAPPING_ERROR", "a transfer failed"},
      [ACCBLAS_STATUS_EXECUTION_FAILED] = {"CUBLAS_STATUS_EXECUTION_FAILED", "a kernel failed"},
      [ACCBLAS_STATUS_INTERNAL_ERROR] = {"CUBLAS_STATUS_INTERNAL_ERROR", "the library failed"},
      [ACCBLAS_STATUS_NOT_SUPPORTED] = {"CUBLAS_STATUS_NOT_SUPPORTED",
                                        "these types or options are not supported"},
      [ACCBLAS_STATUS_LICENSE_ERROR] = {"CUBLAS_STATUS_LICENSE_ERROR", "a licence is missing"},
  };
  if ((size_t)status < sizeof texts / sizeof *texts && texts[status].name) return texts[status];
  return (StatusText){"unrecognized status", "unrecognized status"};
}

const char *accblasGetStatusName(accblasStatus_t status) { return status_text(status).name; }
const char *accblasGetStatusString(accblasStatus_t status) {
  return status_text(status).description;
}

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
