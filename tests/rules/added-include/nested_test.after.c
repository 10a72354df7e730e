#if (!(defined(FAST) || defined(__CUDACC__) || defined(ACC_KERNEL_SOURCE))) && !defined(OFF)
#include <acc/runtime.h>
#endif
void wait(void) {
#if defined(FAST) || defined(__CUDACC__) || defined(ACC_KERNEL_SOURCE)
#else
#ifndef OFF
  accDeviceSynchronize();
#endif
#endif
}
