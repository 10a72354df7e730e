#include "work.h"

#include <acc/cpu/command.h>

// The routines use none of the program's workspace. They still ask for a little, because programs
// allocate that size and treat a NULL pointer as a failure.
enum { WORK_ELEMENTS = 64, WORK_BYTES = 256 };

accsolverStatus_t matrix_check_shape(Matrix matrix) {
  REQUIRE(matrix.rows >= 0 && matrix.columns >= 0 && is_ld(matrix.ld, matrix.rows));
  REQUIRE_SUPPORT(real_type_of(matrix.type) == ACC_R_32F || real_type_of(matrix.type) == ACC_R_64F);
  REQUIRE_SUPPORT(fits_int(matrix.columns) && fits_int(matrix.ld));
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t matrix_check(Matrix matrix) {
  TRY(matrix_check_shape(matrix));
  REQUIRE(matrix.data || matrix_diagonal(matrix) == 0);
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t work_tell_size(accsolverDnHandle_t handle, Matrix matrix, int *lwork) {
  REQUIRE_HANDLE(handle);
  TRY(matrix_check_shape(matrix));
  REQUIRE(lwork);
  *lwork = WORK_ELEMENTS;
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t work_tell_bytes(accsolverDnHandle_t handle, Matrix matrix, size_t *device_bytes,
                                  size_t *host_bytes) {
  TRY(work_tell_size(handle, matrix, &(int){0}));
  REQUIRE(device_bytes && host_bytes);
  *device_bytes = WORK_BYTES;
  *host_bytes = 0;
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t work_submit(accsolverDnHandle_t handle, accError_t (*work)(const void *record),
                              const void *record, size_t bytes) {
  accCpuCommand command = {.kind = accCpuCommandSolver,
                           .stream = handle->stream,
                           .run = work,
                           .operands = record,
                           .operandBytes = bytes};
  switch (accCpuSubmit(&command)) {
  case accSuccess: return ACCSOLVER_STATUS_SUCCESS;
  case accErrorInvalidValue: return ACCSOLVER_STATUS_INVALID_VALUE;
  case accErrorMemoryAllocation: return ACCSOLVER_STATUS_ALLOC_FAILED;
  default: return ACCSOLVER_STATUS_EXECUTION_FAILED;
  }
}
