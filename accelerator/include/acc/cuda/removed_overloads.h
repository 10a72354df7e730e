/* The overloads of <acc/runtime.h> that CUDA 13 removed: these two took a device number or
 * cudaCpuDeviceId in place of a location. They are templates, so that a program's own overloads are
 * preferred. The names are in parentheses, so that a program's macro of that name does not
 * expand. */
#ifndef ACC_CUDA_REMOVED_OVERLOADS_H
#define ACC_CUDA_REMOVED_OVERLOADS_H

#if defined(__cplusplus) && CUDART_VERSION >= 13000

/* Forming this type fails for what is no number, which takes the overload out of the choice. */
template <size_t> struct accIfNumber_ {
  typedef cudaError_t Result_;
};

template <class Device_> static inline cudaMemLocation accLocationOfDevice_(Device_ number) {
  const int device = number;
  cudaMemLocation location = cudaMemLocation();
  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  location.id = device == cudaCpuDeviceId ? 0 : device;
  return location;
}

template <class Device_>
static inline typename accIfNumber_<sizeof(*(Device_ *)0 + 0)>::Result_(cudaMemAdvise)(
    const void *pointer, size_t bytes, cudaMemoryAdvise advice, Device_ device) {
  return (cudaMemAdvise)(pointer, bytes, advice, accLocationOfDevice_(device));
}

template <class Device_>
static inline typename accIfNumber_<sizeof(*(Device_ *)0 + 0)>::Result_(cudaMemPrefetchAsync)(
    const void *pointer, size_t bytes, Device_ device, cudaStream_t stream = 0) {
  return (cudaMemPrefetchAsync)(pointer, bytes, accLocationOfDevice_(device), 0, stream);
}

#endif

#endif
