// A kernel's child launch fails. Later the host makes an error of its own, and a kernel calls
// cudaGetLastError. Each kernel thread and the host keep separate last errors, so neither sees or
// clears the other's, and the program prints ok.
#include <cuda_runtime.h>
#include <stdio.h>
__global__ void child() {}
__global__ void parent(int blocks) { child<<<blocks, 1>>>(); }
__global__ void reader(int *seen) { *seen = cudaGetLastError(); }
int main() {
  int *seen;
  cudaMallocManaged(&seen, sizeof *seen);
  *seen = -1;
  parent<<<1, 1>>>(0); // An empty child launch is the device thread's error.
  cudaDeviceSynchronize();
  int leaked = cudaGetLastError();
  cudaSetDevice(1000); // The host's error, which a kernel can neither see nor clear.
  reader<<<1, 1>>>(seen);
  cudaDeviceSynchronize();
  int kept = cudaGetLastError();
  if (!leaked && !*seen && kept == cudaErrorInvalidDevice) return puts("ok"), 0;
  return printf("host saw %d (want 0), kernel saw %d (want 0), host kept %d (want 101)\n", leaked, *seen, kept), 1;
}
