// ignore-cuda-begin(unmapped, header)
#include <cuda.h>
#include <cuda_fp8.h>
#include <mma.h>
texture<float, 2> old_image;
nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> *sum;
cudaGraph_t graph;
cudaTextureObject_t image;
CUcontext context;
__nv_fp8_e4m3 small;
// ignore-cuda-end
__device__ void pause() { asm volatile("membar.gl;"); } // ignore-cuda(inline-ptx)
