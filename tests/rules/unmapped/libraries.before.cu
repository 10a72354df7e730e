#include <cooperative_groups.h>
#include <cuda.h>
#include <nvjpeg.h> // manual: header
namespace cg = cooperative_groups;
__global__ void sample(cudaIpcMemHandle_t shared, float *out) { // manual: unmapped
  cg::this_cluster().sync(); // manual: unmapped
}
void run(cudaStream_t stream) {
  cuGLInit(0); // manual: unmapped
  nvjpegDestroy(0); // manual: unmapped
  cudaGraphicsMapResources(0, 0, stream); // manual: unmapped
#ifdef WITH_CUDNN
  cudnnCreate(0); // manual: unmapped
  ncclMemFree(0); // manual: unmapped
#endif
}
template <class T> __device__ T fma(T, T, T, T);
template <class T> __global__ void own_overload(T *p) { *p = fma(p[0], p[1], p[2], p[3]); }
__global__ void builtin(int *p) { *p = __clusterRelativeBlockRank(); } // manual: unmapped
