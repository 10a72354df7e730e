/* Errors, versions and the settings of a device. */
#ifndef ACC_HIP_RUNTIME_DEVICES_H
#define ACC_HIP_RUNTIME_DEVICES_H

#include <acc/neutral/error_texts.h>

ACC_HIP_API_ accError_t accPeekAtLastError(void) {
  accHipKeepError_();
  return (accError_t)accHipLastError_;
}

ACC_HIP_API_ accError_t accGetLastError(void) {
  const accError_t error = accPeekAtLastError();
  accHipLastError_ = accSuccess;
  return error;
}

ACC_HIP_API_ const char *accGetErrorName(accError_t error) { return accErrorName_(error); }
ACC_HIP_API_ const char *accGetErrorString(accError_t error) { return accErrorText_(error); }

/* Programs compare these with CUDA's releases. */
ACC_HIP_API_ accError_t accRuntimeGetVersion(int *version) {
  if (!version) return accHipFail_(accErrorInvalidValue);
  *version = ACC_RUNTIME_VERSION;
  return accSuccess;
}
ACC_HIP_API_ accError_t accDriverGetVersion(int *version) { return accRuntimeGetVersion(version); }

/* The other flags are hints that HIP lacks, or numbers differently. */
ACC_HIP_API_ accError_t accSetDeviceFlags(unsigned flags) {
  if (flags & ~(unsigned)accDeviceMask) return accHipInvalid_accError_t();
  return ACC_HIP_TRY_(hipSetDeviceFlags(flags & (accDeviceScheduleMask | accDeviceMapHost)));
}

ACC_HIP_API_ accError_t accInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  int before = 0;
  accError_t error = accGetDevice(&before);
  if (!error) error = accSetDevice(device);
  if (error) return error;
  if (flags == accInitDeviceFlagsAreValid) error = accSetDeviceFlags(deviceFlags);
  accSetDevice(before);
  return error;
}

/* The first device with the memory and the multiprocessors that are wanted, or else device 0. */
ACC_HIP_API_ accError_t accChooseDevice(int *device, const struct accDeviceProp *wanted) {
  int count = 0;
  accError_t error = device && wanted ? accGetDeviceCount(&count) : accHipInvalid_accError_t();
  if (!error) *device = 0;
  while (!error && count-- > 0) {
    struct accDeviceProp has;
    error = accGetDeviceProperties(&has, count);
    if (!error && has.totalGlobalMem >= wanted->totalGlobalMem &&
        has.multiProcessorCount >= wanted->multiProcessorCount)
      *device = count;
  }
  return error;
}

/* ---- Hints, which HIP refuses. As on a GPU that has no such choice, they do nothing. ---- */

ACC_HIP_API_ accError_t accDeviceSetCacheConfig(enum accFuncCache config) {
  return (void)config, accHipNeedDevice_();
}
ACC_HIP_API_ accError_t accDeviceGetCacheConfig(enum accFuncCache *config) {
  if (!config) return accHipInvalid_accError_t();
  *config = accFuncCachePreferNone;
  return accHipNeedDevice_();
}
ACC_HIP_API_ accError_t accDeviceSetSharedMemConfig(enum accSharedMemConfig config) {
  return (void)config, accHipNeedDevice_();
}
ACC_HIP_API_ accError_t accDeviceGetSharedMemConfig(enum accSharedMemConfig *config) {
  if (!config) return accHipInvalid_accError_t();
  *config = accSharedMemBankSizeFourByte;
  return accHipNeedDevice_();
}
ACC_HIP_API_ accError_t accCtxResetPersistingL2Cache(void) { return accHipNeedDevice_(); }
ACC_HIP_API_ accError_t accProfilerStart(void) { return accHipNeedDevice_(); }
ACC_HIP_API_ accError_t accProfilerStop(void) { return accHipNeedDevice_(); }

#endif
