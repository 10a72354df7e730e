// A kernel is launched with cudaLaunchKernel, its address cast to void * and its arguments in an
// array. The rewrite leaves no finding, and the program prints ok.
#include <cstdio>
__global__ void go(int *o, int v) { o[threadIdx.x] = v; }
int main() {
  int *out;
  if (cudaMallocManaged(&out, 256 * sizeof *out) != cudaSuccess) return 2;
  cudaMemset(out, 0, 256 * sizeof *out);
  cudaDeviceSynchronize();
  int v = 6;
  void *args[] = {&out, &v};
  cudaLaunchKernel(reinterpret_cast<void *>(go), dim3(1), dim3(2), args, 0, 0);
  if (cudaDeviceSynchronize() != cudaSuccess) return 3;
  const int want[] = {6, 6};
  int bad = 0;
  for (int i = 0; i < 2; i++)
    if (out[i] != want[i]) { printf("out[%d] = %d, want %d\n", i, out[i], want[i]); bad = 1; }
  if (!bad) puts("ok");
  return bad;
}
