#include <cstdio>

#include <managed_array.cuh>

__constant__ int weights[2 * RADIUS + 1];

__global__ void smooth(const int *in, int *out, int size) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < RADIUS || i >= size - RADIUS) return;
  out[i] = 0;
  for (int k = -RADIUS; k <= RADIUS; k++) out[i] += weights[k + RADIUS] * in[i + k];
}

int main() {
  const int size = 256, binomial[] = {1, 4, 6, 4, 1};
  ManagedArray<int> ramp(size), smoothed(size);
  for (int i = 0; i < size; i++) ramp.get()[i] = i;
  cudaMemcpyToSymbol(weights, binomial, sizeof binomial);
  smooth<<<size / 64, 64>>>(ramp.get(), smoothed.get(), size);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;

  // Symmetric weights only scale a ramp, by their sum.
  int bent = 0;
  for (int i = RADIUS; i < size - RADIUS; i++) bent += smoothed.get()[i] != 16 * i;
  std::printf("the ramp is bent in %d places\n", bent);
  return bent != 0;
}
