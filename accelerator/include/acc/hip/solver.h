/* <acc/solver.h> on HIP, through hipSOLVER. */
#ifndef ACC_HIP_SOLVER_H
#define ACC_HIP_SOLVER_H

#if !__has_include(<hipsolver/hipsolver.h>) || !ACC_HIP_SINCE_(6, 0)
#include <hipSOLVER, which acc/solver.h needs on HIP: install it from ROCm 6 or later>
#endif

#include <acc/neutral/solver/types.h>

#include <acc/hip/vendor_begin.h>

#include <hipsolver/hipsolver.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/solver.h>

ACC_HIP_API_ accsolverStatus_t accHipResult_accsolverStatus_t(hipsolverStatus_t status) {
  const int ours = accHipTo_accsolverStatus_t(status);
  if (status == HIPSOLVER_STATUS_HANDLE_IS_NULLPTR) return ACCSOLVER_STATUS_NOT_INITIALIZED;
  if (status == HIPSOLVER_STATUS_INVALID_ENUM) return ACCSOLVER_STATUS_INVALID_VALUE;
  return ours == ACC_HIP_NONE_ ? ACCSOLVER_STATUS_INTERNAL_ERROR : (accsolverStatus_t)ours;
}
ACC_HIP_API_ accsolverStatus_t accHipInvalid_accsolverStatus_t(void) {
  return ACCSOLVER_STATUS_INVALID_VALUE;
}
ACC_HIP_API_ accsolverStatus_t accHipUnsupported_accsolverStatus_t(void) {
  return ACCSOLVER_STATUS_NOT_SUPPORTED;
}

#include <acc/hip/forwarders/solver.h>

#endif
