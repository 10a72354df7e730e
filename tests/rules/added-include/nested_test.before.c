void wait(void) {
#if defined(FAST) || defined(__CUDACC__)
#else
#ifndef OFF
  cudaDeviceSynchronize();
#endif
#endif
}
