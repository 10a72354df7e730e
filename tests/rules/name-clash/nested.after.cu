#include <acc/groups.h>
namespace sim {
namespace acc {}
__device__ void meet() { ::acc::groups::this_thread_block().sync(); }
}
int main() { return 0; }
