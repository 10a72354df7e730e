// A cooperative launch of two blocks meets at this_grid().sync(). The rewrite leaves no finding,
// each block reads what the other wrote, and the program prints ok.
#include <cstdio>
#include <cooperative_groups.h>
__global__ void go(int *o) { o[2 + blockIdx.x] = blockIdx.x + 1; cooperative_groups::this_grid().sync(); o[blockIdx.x] = o[3 - blockIdx.x]; }
int main() {
  int *out;
  if (cudaMallocManaged(&out, 256 * sizeof *out) != cudaSuccess) return 2;
  cudaMemset(out, 0, 256 * sizeof *out);
  cudaDeviceSynchronize();
  void *args[] = {&out};
  cudaLaunchCooperativeKernel((void *)go, dim3(2), dim3(1), args);
  if (cudaDeviceSynchronize() != cudaSuccess) return 3;
  const int want[] = {2, 1};
  int bad = 0;
  for (int i = 0; i < 2; i++)
    if (out[i] != want[i]) { printf("out[%d] = %d, want %d\n", i, out[i], want[i]); bad = 1; }
  if (!bad) puts("ok");
  return bad;
}
