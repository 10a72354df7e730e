#ifdef USE_GPU
#include <cuda_runtime.h>
#endif
#define OK(call) ((call) == cudaSuccess)
