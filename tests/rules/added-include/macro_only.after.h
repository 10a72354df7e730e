#ifdef USE_GPU
#include <acc/runtime.h>
#endif
#if __has_include(<acc/cuda_names.h>)
#include <acc/cuda_names.h>
#endif
#define OK(call) ((call) == accSuccess)
