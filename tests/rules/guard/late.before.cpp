#ifdef __CUDACC__
#endif
#ifdef WITH_FRAMEWORK
#include <framework.h> // It may include cuda.h.
#endif
#if CUDA_VERSION >= 11000
#endif
