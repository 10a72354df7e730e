#include <cuda_runtime.h>
#if CUDART_VERSION >= 12000
#elif CUDART_VERSION >= 11000 // CUDART_VERSION < 12000
#else /* CUDART_VERSION < 11000, MY_CUDART_VERSION */
#endif // CUDART_VERSION >= 12000
__global__ void kernel() {
#if __CUDA_ARCH__ >= 700
#endif // __CUDA_ARCH__ >= 700
} // __CUDA_ARCH__ is not tested here.
