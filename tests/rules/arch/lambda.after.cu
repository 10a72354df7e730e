#include <acc/runtime.h>
template <class F> __global__ void apply(F f) { f(); }
void host() {
  accLaunch(apply)(1, 1)([] __device__ {
#ifdef ACC_DEVICE_ARCH
#endif
  });
  [] {
#ifdef ACC_GPU_ARCH
#endif
  }();
}
__global__ void kernel() {
  [] {
#ifdef ACC_DEVICE_ARCH
#endif
  }();
}
