// Old code, which no toolkit from 12 on compiles.
#include <cuda_runtime.h>

texture<float> line;
static texture<float, 2, cudaReadModeElementType> plane;
surface<void, 2> canvas;

template <class T> __device__ T first_of(texture<T, 1> reference) { return tex1Dfetch(reference, 0); }

void smooth(texture<float, 2> &reference) { reference.filterMode = cudaFilterModeLinear; }

__global__ void paint() { surf2Dwrite(first_of(line) + threadIdx.x, canvas, 4 * threadIdx.x, 0); }
__global__ void sample(float *out) { *out = tex2D(plane, 1, 0); }

int main() {
  float *memory;
  cudaArray *array;
  cudaMallocManaged(&memory, sizeof *memory);
  cudaMallocArray(&array, &plane.channelDesc, 2, 1, cudaArraySurfaceLoadStore);
  *memory = 7;
  cudaBindTexture(0, line, memory, sizeof *memory);
  cudaBindSurfaceToArray(canvas, array);
  cudaBindTextureToArray(plane, array);
  smooth(plane);
  paint<<<1, 2>>>();
  sample<<<1, 1>>>(memory);
  cudaUnbindTexture(plane);
  return *memory != 7.5f;
}
