// A kernel launches a child and then enqueues a copy of the child's result on the same stream. The
// copy runs after the child, and the program prints ok.
#include <cuda_runtime.h>
#include <stdio.h>
__global__ void child(int *a) { *a = 7; }
__global__ void parent(int *a, int *b) {
  child<<<1, 1>>>(a);
  cudaMemcpyAsync(b, a, sizeof *a, cudaMemcpyDeviceToDevice, 0); // Same stream: after the child.
}
int main() {
  int *d, got = -1;
  cudaMalloc(&d, 2 * sizeof *d);
  cudaMemset(d, 0, 2 * sizeof *d);
  parent<<<1, 1>>>(d, d + 1);
  int status = cudaMemcpy(&got, d + 1, sizeof got, cudaMemcpyDeviceToHost);
  if (status == 0 && got == 7) return puts("ok"), 0;
  return printf("status %d, copied %d, wanted 7\n", status, got), 1;
}
