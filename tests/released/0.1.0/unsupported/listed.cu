#include <cuda.h>
#include <cuda_fp4.h>
#include <cuda_fp8.h>
#include <mma.h>
#include <nvrtc.h>

using namespace nvcuda;

texture<float, 2> old_image;

#if defined(__CUDA_ARCH_LIST__) && defined(__CUDACC_EXTENDED_LAMBDA__)
#endif

__global__ void sample(cudaTextureObject_t image, cudaSurfaceObject_t canvas, __nv_fp8_e4m3 *out) {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  out[lane] = __nv_fp8_e4m3(tex2D<float>(image, 0, 0));
  surf2Dwrite(1.f, canvas, 0, 0);
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  nvcuda::wmma::fill_fragment(sum, 0.f);
}

void run(cudaStream_t stream, void **arguments, cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  cudaBindTextureToArray(old_image, array);
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaLaunchKernel((void *)sample, 1, 1, arguments, 0, stream);
  cudaLaunchCooperativeKernel((void *)sample, 1, 1, arguments, 0, stream);
  cudaStreamEndCapture(stream, &graph);
  CUdevice device;
  if (cuInit(0) == CUDA_SUCCESS) cuDeviceGet(&device, 0);
  nvrtcProgram program;
  nvrtcCreateProgram(&program, "", "empty.cu", 0, nullptr, nullptr);
}
