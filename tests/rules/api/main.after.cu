#include <acc/groups.h>
namespace cg = acc::groups;

struct Slot { int cudaFree; };
template <class T> accError_t never_instantiated(T **p) { return accMalloc(p, sizeof(T)); }
#define UNUSED_MACRO(p) accFreeHost(p)
#define PARAMETER(cudaMemset) cudaMemset
static int cudaRetries = 1;

__global__ void rank(int *out) { out[cg::this_thread_block().thread_rank()] = 1; }

#if 0
this is not C++, and it's got a stray quote
int cudaOwnCounter = 0;
void old(Slot s) { cudaOwnCounter += s.cudaFree + cudaRetries; accDeviceReset(); }
#endif

int main() {
  struct accDeviceProp prop;
  enum accMemcpyKind kind = accMemcpyDefault;
  accError_t cudaStatus = accGetDeviceProperties(&prop, 0);
  if (cudaStatus == accSuccess) cudaStatus = accDeviceSynchronize();
  return cudaStatus + (kind != 4) + (cudaRetries != 1);
}
