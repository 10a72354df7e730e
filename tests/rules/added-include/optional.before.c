#define _GNU_SOURCE
#include <stdio.h> /* A comment that
                      goes on. */
int main(void) {
#if defined(USE_GPU)
  cudaDeviceSynchronize();
#endif
#ifdef USE_GPU
  cudaDeviceReset();
#endif
  return 0;
}
