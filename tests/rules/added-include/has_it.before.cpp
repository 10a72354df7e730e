#ifdef USE_GPU
#include <cuda_runtime.h>
#endif
void wait() {
#ifdef USE_GPU
  cudaDeviceSynchronize();
#endif
}
