// In each, the branch that the device takes cannot run on the CPU.
#include <acc/target.h>
__host__ __device__ void form0() {
#if not defined(ACC_GPU_ARCH)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form1() {
#if !(defined ACC_GPU_ARCH and ACC_GPU_ARCH >= 700)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form2() {
#if 0 == ACC_GPU_ARCH
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form3() {
#if defined(SLOW) or not (ACC_GPU_ARCH > 0)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form4() {
#if ACC_GPU_ARCH < 700
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form5() {
#if not not defined ACC_GPU_ARCH
  asm("brkpt;"); // manual: inline-ptx
#else
#endif
}
__host__ __device__ void form6() {
#if !defined(SLOW) && ACC_GPU_ARCH not_eq 0
  asm("brkpt;"); // manual: inline-ptx
#else
#endif
}
