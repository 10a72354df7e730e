#include "work.h"

#include <acc/cpu/command.h>

accblasStatus_t work_submit(accStream_t stream, bool blocking, Work *work, const void *record,
                            size_t bytes) {
  accCpuCommand command = {.kind = accCpuCommandBlas,
                           .blocking = blocking,
                           .stream = stream,
                           .run = work,
                           .operands = record,
                           .operandBytes = bytes};
  switch (accCpuSubmit(&command)) {
  case accSuccess: return ACCBLAS_STATUS_SUCCESS;
  case accErrorInvalidValue: return ACCBLAS_STATUS_INVALID_VALUE;
  case accErrorMemoryAllocation: return ACCBLAS_STATUS_ALLOC_FAILED;
  default: return ACCBLAS_STATUS_EXECUTION_FAILED;
  }
}

void *batch_at(const Batch *batch, int64_t index) {
  if (!batch->data) return NULL;
  if (batch->has_pointers) return ((void *const *)batch->data)[index];
  return (char *)batch->data + index * batch->stride * batch->element_bytes;
}
