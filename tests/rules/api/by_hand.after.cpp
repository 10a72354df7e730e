#if __has_include(<acc/cuda_names.h>)
#include <acc/cuda_names.h>
#endif
extern "C" int cudaDeviceReset(); // manual: api
#ifndef USE_CUDA
typedef void *cudaEvent_t; // manual: api
#define accEvent_t cudaEvent_t
#endif
int wait(accEvent_t);
