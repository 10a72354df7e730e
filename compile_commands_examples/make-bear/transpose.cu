#include "transpose.h"

// Going through a shared tile keeps both the reads and the writes contiguous.
__global__ void transpose_tiles(const float *in, float *out, unsigned rows, unsigned columns) {
  __shared__ float tile[TILE][TILE + 1];
  unsigned left = blockIdx.x * TILE, top = blockIdx.y * TILE, x = threadIdx.x, y = threadIdx.y;
  if (top + y < rows && left + x < columns) tile[y][x] = in[(top + y) * columns + left + x];
  __syncthreads();
  if (left + y < columns && top + x < rows) out[(left + y) * rows + top + x] = tile[x][y];
}

cudaError_t transpose(const float *in, float *out, int rows, int columns, cudaStream_t stream) {
  dim3 grid((columns + TILE - 1) / TILE, (rows + TILE - 1) / TILE);
  transpose_tiles<<<grid, dim3(TILE, TILE), 0, stream>>>(in, out, rows, columns);
  return cudaGetLastError();
}
