/* Crops a picture by copying a window out of a pitched allocation. */
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 5, HEIGHT = 3 };

static cudaError_t crop(const char *picture, int left, int top, int side, char *window) {
  char *device;
  size_t pitch;
  cudaError_t status = cudaMallocPitch((void **)&device, &pitch, WIDTH, HEIGHT);
  if (status != cudaSuccess) return status;
  status = cudaMemcpy2D(device, pitch, picture, WIDTH, WIDTH, HEIGHT, cudaMemcpyHostToDevice);
  if (status == cudaSuccess)
    status = cudaMemcpy2D(window, side, device + top * pitch + left, pitch, side, side,
                          cudaMemcpyDeviceToHost);
  cudaFree(device);
  return status;
}

int main(void) {
  char window[5] = "";
  cudaError_t status = crop("abcdefghijklmno", 2, 1, 2, window);
  printf("%s; the window holds \"%s\"\n", cudaGetErrorString(status), window);
  return strcmp(window, "himn") != 0;
}
