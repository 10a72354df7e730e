#include <acc/groups.h>
namespace cg = acc::groups;
using namespace cg;

struct DeviceCopy {};

#ifdef WITH_CUB
#include <acc/collectives.h>
using namespace acc;
namespace bits = nvcuda::wmma::experimental; // manual: unmapped

__global__ void select(float *values, size_t bytes) {
  DeviceTopK::MaxKeys(nullptr, bytes, values, values, 8, 2); // manual: unmapped
  typedef BlockRadixRank<32, 4, false> Rank; // manual: unmapped
  GridQueue<int> queue; // manual: unmapped
  auto cluster = this_cluster(); // manual: unmapped
  BlockReduce<float, 32> reducer;
  DeviceCopy own;
  other::DeviceTransform(own.DeviceFor);
}
#endif
