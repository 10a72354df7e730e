template <class F> __global__ void apply(F f) { f(); }
void host() {
  apply<<<1, 1>>>([] __device__ {
#ifdef __CUDA_ARCH__
#endif
  });
  [] {
#ifdef __CUDA_ARCH__
#endif
  }();
}
__global__ void kernel() {
  [] {
#ifdef __CUDA_ARCH__
#endif
  }();
}
