// A kernel launches a child and calls cudaDeviceSynchronize, which nvcc 13 refuses in device code.
// The call waits for the child or returns an error, or a finding or a compile error names the
// marked line. It never succeeds without waiting.
#include <cuda_runtime.h>
#include <stdio.h>
__global__ void child(int *a) { a[0] = 7; }
__global__ void parent(int *a) {
  child<<<1, 1>>>(a);
#ifndef WITHOUT_WAIT
  a[2] = cudaDeviceSynchronize(); // marked
#endif
  a[1] = a[0];
}
int main() {
  int *a;
  if (cudaMallocManaged(&a, 3 * sizeof *a) != cudaSuccess) return 2;
  a[0] = a[1] = a[2] = 0;
  parent<<<1, 1>>>(a);
  const bool failed = cudaDeviceSynchronize() != cudaSuccess;
#ifdef WITHOUT_WAIT
  return failed || a[0] != 7;
#else
  if (failed || a[2] || a[1] == 7) return puts("ok"), 0;
  return printf("the wait succeeded, but the parent read %d and not 7\n", a[1]), 1;
#endif
}
