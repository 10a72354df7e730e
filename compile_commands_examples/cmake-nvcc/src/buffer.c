#include "check.h"
#include "samples.h"

Samples samples_upload(const unsigned char *values, int count) {
  Samples samples = {NULL, count};
  CHECK(cudaMalloc((void **)&samples.on_device, count));
  CHECK(cudaMemcpy(samples.on_device, values, count, cudaMemcpyHostToDevice));
  return samples;
}

void samples_free(Samples samples) { CHECK(cudaFree(samples.on_device)); }
