#include <cooperative_groups.h>
namespace cg = cooperative_groups;

struct Slot { int cudaFree; };
template <class T> cudaError_t never_instantiated(T **p) { return cudaMalloc(p, sizeof(T)); }
#define UNUSED_MACRO(p) cudaFreeHost(p)
#define PARAMETER(cudaMemset) cudaMemset
static int cudaRetries = 1;

__global__ void rank(int *out) { out[cg::this_thread_block().thread_rank()] = 1; }

#if 0
this is not C++, and it's got a stray quote
int cudaOwnCounter = 0;
void old(Slot s) { cudaOwnCounter += s.cudaFree + cudaRetries; cudaThreadExit(); }
#endif

int main() {
  struct cudaDeviceProp prop;
  enum cudaMemcpyKind kind = cudaMemcpyDefault;
  cudaError_t cudaStatus = cudaGetDeviceProperties(&prop, 0);
  if (cudaStatus == cudaSuccess) cudaStatus = cudaThreadSynchronize();
  return cudaStatus + (kind != 4) + (cudaRetries != 1);
}
