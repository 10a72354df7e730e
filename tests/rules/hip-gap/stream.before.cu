#include <cuda_runtime.h>

cudaError_t identify(cudaStream_t stream, unsigned long long *id) {
  return cudaStreamGetId(stream, id); // manual: hip-gap
}

#ifndef ACC_BACKEND_HIP
cudaError_t identify_default(unsigned long long *id) { return cudaStreamGetId(0, id); }
#endif
