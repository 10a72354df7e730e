#include <acc/runtime.h>
#if ACC_RUNTIME_VERSION >= 12000
#elif ACC_RUNTIME_VERSION >= 11000 // ACC_RUNTIME_VERSION < 12000
#else /* ACC_RUNTIME_VERSION < 11000, MY_CUDART_VERSION */
#endif // ACC_RUNTIME_VERSION >= 12000
__global__ void kernel() {
#if ACC_DEVICE_ARCH >= 700
#endif // ACC_DEVICE_ARCH >= 700
} // __CUDA_ARCH__ is not tested here.
