#include <cuda_runtime.h>
#include <cstdio>
__global__ void fill(int *out) {
  extern __shared__ int tile[];
#if __CUDA_ARCH__ >= 700
  tile[threadIdx.x] = threadIdx.x;
#endif
#ifdef TUNED
  asm("mov.u32 %0, %%laneid;" : "=r"(*tile));
#endif
  out[threadIdx.x] = tile[threadIdx.x];
}
int main() {
  int *out;
  cudaMallocManaged(&out, 16);
  fill<<<1, 4, 16>>>(out);
  cudaDeviceSynchronize();
#ifdef PROFILED
  cuProfilerStart(); // ignore-cuda
#endif
  puts(out[3] == 3 ? "ok" : "wrong");
  return cudaFree(out);
}
