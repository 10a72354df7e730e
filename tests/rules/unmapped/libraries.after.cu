#include <acc/groups.h>
#include <acc/driver.h>
#include <nvjpeg.h> // manual: header
namespace cg = acc::groups;
__global__ void sample(cudaIpcMemHandle_t shared, float *out) { // manual: unmapped
  cg::this_cluster().sync(); // manual: unmapped
}
void run(accStream_t stream) {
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
