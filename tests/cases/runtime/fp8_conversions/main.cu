// A kernel converts floats to __nv_fp8_e4m3, which holds 1.5 exactly and saturates at 448. The
// rewrite leaves no finding, and the program prints ok.
#include <cstdio>
#include <cuda_fp8.h>
__global__ void go(int *o, float v) { o[0] = 2 * float(__nv_fp8_e4m3(v)); o[1] = float(__nv_fp8_e4m3(v * 1000)); }
int main() {
  int *out;
  if (cudaMallocManaged(&out, 256 * sizeof *out) != cudaSuccess) return 2;
  cudaMemset(out, 0, 256 * sizeof *out);
  cudaDeviceSynchronize();
  go<<<1, 1>>>(out, 1.5f);
  if (cudaDeviceSynchronize() != cudaSuccess) return 3;
  const int want[] = {3, 448};
  int bad = 0;
  for (int i = 0; i < 2; i++)
    if (out[i] != want[i]) { printf("out[%d] = %d, want %d\n", i, out[i], want[i]); bad = 1; }
  if (!bad) puts("ok");
  return bad;
}
