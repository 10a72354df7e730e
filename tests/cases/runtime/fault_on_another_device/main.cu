// A kernel traps on a stream of device 1, and the host synchronizes that stream while device 0 is
// current. The call returns the fault, and the program prints ok.
#include <cuda_runtime.h>
#include <stdio.h>
__global__ void fail() { __trap(); }
int main() {
  cudaStream_t stream;
  if (cudaSetDevice(1)) return puts("needs two devices"), 2;
  if (cudaStreamCreate(&stream) || cudaSetDevice(0)) return 2;
  if (cudaStreamSynchronize(stream)) return puts("an idle stream failed to synchronize"), 1;
  cudaSetDevice(1);
  fail<<<1, 1, 0, stream>>>();
  cudaSetDevice(0);
  int status = cudaStreamSynchronize(stream);
  if (status != cudaSuccess) return puts("ok"), 0;
  return puts("the stream of a trapped kernel synchronized with success"), 1;
}
