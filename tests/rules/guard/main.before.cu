#include "helper.h"
#if !defined(__NVCC__) || __CUDACC_VER_MAJOR__ < 11 || CUDART_VERSION < 11000
#error needs __CUDACC_VER_MAJOR__ 11
#endif
int main() { return failed(cudaDeviceSynchronize()); }
