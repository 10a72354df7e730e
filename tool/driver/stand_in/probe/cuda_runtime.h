/* CMake and Meson check a CUDA compiler with small programs of their own, which nobody can rewrite.
 * acc-cc gives this header to those programs alone. It holds just what they use. */
#pragma once

#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define __global__

typedef enum { cudaSuccess } cudaError_t;

struct cudaDeviceProp {
  int major, minor;
};

static inline cudaError_t cudaGetDeviceCount(int *count) {
  *count = 1;
  return cudaSuccess;
}

static inline cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties, int) {
  properties->major = 8;
  properties->minor = 0;
  return cudaSuccess;
}
