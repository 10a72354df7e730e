// Only the command line says that this file is CUDA.
#include <cstdio>

template <typename T> __global__ void dot(const T *a, const T *b, int size, T *result) {
  T sum = 0;
  for (int i = threadIdx.x; i < size; i += warpSize) sum += a[i] * b[i];
  for (int lanes = warpSize / 2; lanes > 0; lanes /= 2) sum += __shfl_down_sync(~0u, sum, lanes);
  if (threadIdx.x == 0) *result = sum;
}

int main() {
  const int size = 100, expected = size * (size + 1) * (2 * size + 1) / 6;
  int *numbers;
  if (cudaMallocManaged(&numbers, (size + 1) * sizeof *numbers) != cudaSuccess) return 2;
  for (int i = 0; i < size; i++) numbers[i] = i + 1;
  dot<int><<<1, 32>>>(numbers, numbers, size, numbers + size);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;

  int found = numbers[size];
  cudaFree(numbers);
  std::printf("the squares add up to %d, and should to %d\n", found, expected);
  return found != expected;
}
