/* <acc/fft.h> on HIP, through hipFFT. */
#ifndef ACC_HIP_FFT_H
#define ACC_HIP_FFT_H

#if !__has_include(<hipfft/hipfft.h>) || !ACC_HIP_SINCE_(6, 0)
#include <hipFFT, which acc/fft.h needs on HIP: install it from ROCm 6 or later>
#endif

#include <acc/neutral/fft/types.h>

#include <acc/hip/vendor_begin.h>

#include <hipfft/hipfft.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/fft.h>

ACC_HIP_API_ accfftResult accHipResult_accfftResult(hipfftResult status) {
  const int ours = accHipTo_accfftResult(status);
  return ours == ACC_HIP_NONE_ ? ACCFFT_INTERNAL_ERROR : (accfftResult)ours;
}
ACC_HIP_API_ accfftResult accHipInvalid_accfftResult(void) { return ACCFFT_INVALID_PLAN; }
ACC_HIP_API_ accfftResult accHipUnsupported_accfftResult(void) { return ACCFFT_NOT_SUPPORTED; }

#if defined(HIPFFT_BACKWARD) && HIPFFT_BACKWARD != ACCFFT_INVERSE
#error "ACCFFT_INVERSE is passed on as it is, and HIPFFT_BACKWARD differs"
#endif

/* A plan is a number here and a pointer there. The number is its place in this table, from 1. */
enum { accHipMostPlans_ = 1 << 16 };
#ifdef __cplusplus
extern "C" {
#endif
extern hipfftHandle accHipPlans_[accHipMostPlans_];
ACC_HIP_SHARED_ hipfftHandle accHipPlans_[accHipMostPlans_];
#ifdef __cplusplus
}
#endif

ACC_HIP_API_ int accHipFrom_accfftHandle(hipfftHandle *theirs, const accfftHandle *ours) {
  *theirs = *ours > 0 && *ours < accHipMostPlans_ ? accHipPlans_[*ours] : NULL;
  return *theirs != NULL;
}

/* With the table full, the plan is one that every later call refuses. */
ACC_HIP_API_ void accHipTo_accfftHandle(accfftHandle *ours, const hipfftHandle *theirs) {
  for (*ours = 1; *ours < accHipMostPlans_; ++*ours)
    if (__sync_bool_compare_and_swap(&accHipPlans_[*ours], (hipfftHandle)NULL, *theirs)) return;
  (void)hipfftDestroy(*theirs);
}

#include <acc/hip/forwarders/fft.h>

ACC_HIP_API_ accfftResult accfftDestroy(accfftHandle plan) {
  hipfftHandle theirs;
  if (!accHipFrom_accfftHandle(&theirs, &plan)) return ACCFFT_INVALID_PLAN;
  __atomic_store_n(&accHipPlans_[plan], (hipfftHandle)NULL, __ATOMIC_RELEASE);
  return ACC_HIP_CALL_(accfftResult, hipfftDestroy(theirs));
}

ACC_HIP_API_ accfftResult accfftGetVersion(int *version) {
  if (!version) return ACCFFT_INVALID_VALUE;
  *version = ACCFFT_VERSION;
  return ACCFFT_SUCCESS;
}

#endif
