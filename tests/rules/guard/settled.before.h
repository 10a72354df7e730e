#include <cuda_runtime.h>
#ifdef WITH_FRAMEWORK
#include <framework.h>
#endif
#if CUDART_VERSION >= 11080
#endif
#define HAS_POOLS (CUDART_VERSION >= 11020)
