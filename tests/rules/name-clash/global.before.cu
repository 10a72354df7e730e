#include <cuda_runtime.h> // manual: name-clash
void *accMalloc(size_t bytes) {
  void *p;
  cudaMalloc(&p, bytes); // manual: name-clash
  return p;
}
