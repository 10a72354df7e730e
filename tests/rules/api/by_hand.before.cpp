extern "C" int cudaDeviceReset(); // manual: api
#ifndef USE_CUDA
typedef void *cudaEvent_t; // manual: api
#endif
int wait(cudaEvent_t);
