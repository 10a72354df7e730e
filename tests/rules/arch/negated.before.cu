// In each, the branch that the device takes cannot run on the CPU.
__host__ __device__ void form0() {
#if not defined(__CUDA_ARCH__)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form1() {
#if !(defined __CUDA_ARCH__ and __CUDA_ARCH__ >= 700)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form2() {
#if 0 == __CUDA_ARCH__
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form3() {
#if defined(SLOW) or not (__CUDA_ARCH__ > 0)
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form4() {
#if __CUDA_ARCH__ < 700
#else
  asm("brkpt;"); // manual: inline-ptx
#endif
}
__host__ __device__ void form5() {
#if not not defined __CUDA_ARCH__
  asm("brkpt;"); // manual: inline-ptx
#else
#endif
}
__host__ __device__ void form6() {
#if !defined(SLOW) && __CUDA_ARCH__ not_eq 0
  asm("brkpt;"); // manual: inline-ptx
#else
#endif
}
