#define _GNU_SOURCE
#include <stdio.h> /* A comment that
                      goes on. */
#if defined(USE_GPU)
#include <acc/runtime.h>
#endif
int main(void) {
#if defined(USE_GPU)
  accDeviceSynchronize();
#endif
#ifdef USE_GPU
  accDeviceReset();
#endif
  return 0;
}
