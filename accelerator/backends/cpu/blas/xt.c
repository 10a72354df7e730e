// The handle of <acc/blas_xt.h>. Its GEMM is in typed/gemm.c.
#include "arguments.h"
#include "xt_context.h"

#include <stdlib.h>

accblasStatus_t accblasXtCreate(accblasXtHandle_t *handle) {
  REQUIRE(handle);
  *handle = malloc(sizeof **handle);
  REQUIRE_OR(ACCBLAS_STATUS_ALLOC_FAILED, *handle);
  **handle = (struct accblasXtContext){.blas.blocking = true, .tile_edge = 1024};
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasXtDestroy(accblasXtHandle_t handle) {
  REQUIRE_HANDLE(handle);
  free(handle);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasXtDeviceSelect(accblasXtHandle_t handle, int count, int devices[]) {
  REQUIRE_HANDLE(handle);
  int present = 0;
  REQUIRE(count > 0 && devices && accGetDeviceCount(&present) == accSuccess);
  for (int i = 0; i < count; i++) REQUIRE(devices[i] >= 0 && devices[i] < present);
  handle->has_devices = true;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasXtSetBlockDim(accblasXtHandle_t handle, int edge) {
  REQUIRE_HANDLE(handle);
  REQUIRE(edge > 0);
  handle->tile_edge = edge;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasXtGetBlockDim(accblasXtHandle_t handle, int *edge) {
  REQUIRE_HANDLE(handle);
  REQUIRE(edge);
  *edge = handle->tile_edge;
  return ACCBLAS_STATUS_SUCCESS;
}
