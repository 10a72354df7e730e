#if __has_include(<acc/cuda_names.h>)
#include <acc/cuda_names.h>
#endif
#ifdef OTHER_VENDOR
typedef otherStream cudaStream_t; // manual: api
void wait(cudaStream_t);
#define accStream_t cudaStream_t
#endif
#ifdef TRACE
void trace(accStream_t);
#endif
