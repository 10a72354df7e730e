#include "work.h"

#include <acc/cpu/command.h>

accsparseStatus_t work_submit(accsparseHandle_t handle, bool blocking,
                              accError_t (*work)(const void *record), const void *record,
                              size_t bytes) {
  accCpuCommand command = {.kind = accCpuCommandSparse,
                           .blocking = blocking,
                           .stream = handle->stream,
                           .run = work,
                           .operands = record,
                           .operandBytes = bytes};
  switch (accCpuSubmit(&command)) {
  case accSuccess: return ACCSPARSE_STATUS_SUCCESS;
  case accErrorInvalidValue: return ACCSPARSE_STATUS_INVALID_VALUE;
  case accErrorMemoryAllocation: return ACCSPARSE_STATUS_ALLOC_FAILED;
  default: return ACCSPARSE_STATUS_EXECUTION_FAILED;
  }
}

accsparseStatus_t work_tell_size(accsparseHandle_t handle, size_t *bytes) {
  REQUIRE_HANDLE(handle);
  REQUIRE(bytes);
  *bytes = BUFFER_BYTES;
  return ACCSPARSE_STATUS_SUCCESS;
}
