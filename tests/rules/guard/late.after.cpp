#if defined(__CUDACC__) || defined(ACC_KERNEL_SOURCE)
#endif
#ifdef WITH_FRAMEWORK
#include <framework.h> // It may include cuda.h.
#endif
#if defined(CUDA_VERSION) || defined(ACC_DRIVER_VERSION)
#include <acc/target.h>
#endif
#if ACC_DRIVER_VERSION >= 11000
#endif
