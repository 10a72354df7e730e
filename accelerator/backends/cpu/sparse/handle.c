// Handles, their modes, and statuses.
#include "work.h"

#include <acc/neutral/sparse/texts.h>

accsparseStatus_t accsparseCreate(accsparseHandle_t *handle) {
  REQUIRE(handle);
  REQUIRE_HANDLE(accGetDeviceCount(&(int){0}) == accSuccess);
  *handle = calloc(1, sizeof **handle);
  return *handle ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_ALLOC_FAILED;
}

accsparseStatus_t accsparseDestroy(accsparseHandle_t handle) {
  REQUIRE_HANDLE(handle);
  free(handle);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseGetVersion(accsparseHandle_t handle, int *version) {
  REQUIRE_HANDLE(handle);
  REQUIRE(version);
  *version = ACCSPARSE_VERSION;
  return ACCSPARSE_STATUS_SUCCESS;
}

const char *accsparseGetErrorName(accsparseStatus_t status) { return accsparseStatusName_(status); }
const char *accsparseGetErrorString(accsparseStatus_t status) {
  return accsparseStatusText_(status);
}

accsparseStatus_t accsparseSetStream(accsparseHandle_t handle, accStream_t stream) {
  REQUIRE_HANDLE(handle);
  handle->stream = stream;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseGetStream(accsparseHandle_t handle, accStream_t *stream) {
  REQUIRE_HANDLE(handle);
  REQUIRE(stream);
  *stream = handle->stream;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSetPointerMode(accsparseHandle_t handle, accsparsePointerMode_t mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE((unsigned)mode <= ACCSPARSE_POINTER_MODE_DEVICE);
  handle->pointer_mode = mode;
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseGetPointerMode(accsparseHandle_t handle, accsparsePointerMode_t *mode) {
  REQUIRE_HANDLE(handle);
  REQUIRE(mode);
  *mode = handle->pointer_mode;
  return ACCSPARSE_STATUS_SUCCESS;
}
