#ifdef USE_GPU
#include <acc/runtime.h>
#endif
void wait() {
#ifdef USE_GPU
  accDeviceSynchronize();
#endif
}
