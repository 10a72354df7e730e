/* What the generated forwarders stand on, and the last error.
 *
 * Before ROCm 7 every call of HIP's overwrites its last error, even a call that succeeds. So the
 * interface keeps its own, and moves HIP's there before each call: that is how a launch's gets in.
 *
 * For each type of status T, a library's header defines accHipResult_T, which translates one of the
 * vendor's, and accHipInvalid_T and accHipUnsupported_T, for a call that does not get that far. */
#ifndef ACC_HIP_FORWARDING_H
#define ACC_HIP_FORWARDING_H

#include <acc/hip/vendor.h>

#define ACC_HIP_API_ static __inline__
/* The translation of an enumerator that the other side lacks. */
#define ACC_HIP_NONE_ INT_MIN
#define ACC_HIP_CALL_(Status, ...) (accHipKeepError_(), accHipResult_##Status(__VA_ARGS__))
#define ACC_HIP_TRY_(...) ACC_HIP_CALL_(accError_t, __VA_ARGS__)
#ifdef __cplusplus
#define ACC_HIP_DEFAULT_(value) = value
/* An array of pointers. ROCm's libraries differ from CUDA's in which of its levels are const. */
#define ACC_HIP_POINTERS_(array)                                                                   \
  accHipPointers_ { array }
struct accHipPointers_ {
  const void *array;
  template <class Element_> operator Element_ *() const { return (Element_ *)array; }
};
#else
#define ACC_HIP_DEFAULT_(value)
#define ACC_HIP_POINTERS_(array) (void *)(array)
#endif

#include <acc/hip/enumerations/library_types.h>
#include <acc/hip/enumerations/runtime_api.h>

/* One for the whole process, however many sources and libraries define it. */
#define ACC_HIP_SHARED_ __attribute__((__weak__, __visibility__("default")))

#ifdef __cplusplus
extern "C" {
#endif
extern __thread int accHipLastError_;
ACC_HIP_SHARED_ __thread int accHipLastError_;

/* See acc/cpu/backend.h. Neither of these is thread-local, so one clashes with each other backend.
 */
extern char accCpuAndCudaObjectsCannotBeLinkedTogether, accCpuAndCudaObjectsCannotBeLinkedTogether2;
__attribute__((weak)) char accCpuAndCudaObjectsCannotBeLinkedTogether;
__attribute__((weak)) char accCpuAndCudaObjectsCannotBeLinkedTogether2;
#ifdef __cplusplus
}
#endif

ACC_HIP_API_ accError_t accHipFail_(accError_t error) {
  accHipLastError_ = error;
  return error;
}

/* With no device, HIP gives one of several errors, and CUDA always the same. */
ACC_HIP_API_ accError_t accHipResult_accError_t(hipError_t status) {
  int count = 0, error;
  if (status == hipSuccess) return accSuccess;
  if (status == hipErrorNotReady) return accErrorNotReady;
  error = hipGetDeviceCount(&count) == hipErrorNoDevice ? accErrorNoDevice
                                                        : accHipTo_accError_t(status);
  (void)hipGetLastError();
  return accHipFail_(error == ACC_HIP_NONE_ ? accErrorUnknown : (accError_t)error);
}

ACC_HIP_API_ void accHipKeepError_(void) { accHipResult_accError_t(hipGetLastError()); }

/* For a function that HIP has no part in. */
ACC_HIP_API_ accError_t accHipNeedDevice_(void) {
  int count = 0;
  return ACC_HIP_TRY_(hipGetDeviceCount(&count));
}

ACC_HIP_API_ accError_t accHipRefuse_(accError_t error) {
  const accError_t absence = accHipNeedDevice_();
  return absence ? absence : accHipFail_(error);
}

ACC_HIP_API_ accError_t accHipInvalid_accError_t(void) {
  return accHipRefuse_(accErrorInvalidValue);
}
ACC_HIP_API_ accError_t accHipUnsupported_accError_t(void) {
  return accHipRefuse_(accErrorNotSupported);
}

ACC_HIP_API_ hipStream_t accHipStream_(accStream_t stream) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  if (!stream) return hipStreamPerThread;
#endif
  if (stream == accStreamPerThread) return hipStreamPerThread;
  return stream == accStreamLegacy ? NULL : stream;
}

#endif
