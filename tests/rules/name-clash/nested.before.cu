#include <cooperative_groups.h>
namespace sim {
namespace acc {}
__device__ void meet() { cooperative_groups::this_thread_block().sync(); }
}
int main() { return 0; }
