/* <acc/ccl.h> on HIP, through RCCL. */
#ifndef ACC_HIP_CCL_H
#define ACC_HIP_CCL_H

#if !__has_include(<rccl/rccl.h>) || !ACC_HIP_SINCE_(6, 0)
#include <RCCL, which acc/ccl.h needs on HIP: install it from ROCm 6 or later>
#endif

#include <acc/neutral/ccl/types.h>

#include <acc/hip/vendor_begin.h>

#include <rccl/rccl.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/ccl.h>

ACC_HIP_API_ accclResult_t accHipResult_accclResult_t(ncclResult_t status) {
  const int ours = accHipTo_accclResult_t(status);
  return ours == ACC_HIP_NONE_ ? accclInternalError : (accclResult_t)ours;
}
ACC_HIP_API_ accclResult_t accHipInvalid_accclResult_t(void) { return accclInvalidArgument; }
ACC_HIP_API_ accclResult_t accHipUnsupported_accclResult_t(void) { return accclInvalidUsage; }

ACC_HIP_API_ int accHipFrom_accclUniqueId(ncclUniqueId *theirs, const accclUniqueId *ours) {
  memcpy(theirs, ours, sizeof *theirs);
  return 1;
}
ACC_HIP_API_ void accHipTo_accclUniqueId(accclUniqueId *ours, const ncclUniqueId *theirs) {
  memcpy(ours, theirs, sizeof *ours);
}

#include <acc/hip/forwarders/ccl.h>

ACC_HIP_API_ accclResult_t accclGetVersion(int *version) {
  if (!version) return accclInvalidArgument;
  *version = ACCCL_VERSION_CODE;
  return accclSuccess;
}

ACC_HIP_API_ const char *accclGetErrorString(accclResult_t result) {
  return accclResultText_(result);
}
ACC_HIP_API_ const char *accclGetLastError(accclComm_t comm) {
  return ncclGetLastError((ncclComm_t)comm);
}

#endif
