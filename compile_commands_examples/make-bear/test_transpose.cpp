#include <cstdio>

#include "transpose.h"

int main() {
  const int rows = 37, columns = 50, size = rows * columns;
  float *in;
  cudaStream_t stream;
  if (cudaMallocManaged(&in, sizeof(float) * size * 2) != cudaSuccess) return 2;
  if (cudaStreamCreate(&stream) != cudaSuccess) return 2;
  float *out = in + size;
  for (int i = 0; i < size; i++) in[i] = static_cast<float>(i);

  if (transpose(in, out, rows, columns, stream) != cudaSuccess) return 2;
  if (cudaStreamSynchronize(stream) != cudaSuccess) return 2;
  int wrong = 0;
  for (int i = 0; i < size; i++) wrong += out[i % columns * rows + i / columns] != in[i];
  std::printf("%d of %d elements are in the wrong place\n", wrong, size);

  cudaStreamDestroy(stream);
  cudaFree(in);
  return wrong != 0;
}
