#include <acc/runtime.h>
#include "configuration.h"
#define RUN(kernel) ACC_LAUNCHED(kernel) SINGLE(out, 1)
#define PICKED pick()
__global__ void add(int *out, int n) { *out += n; }
template <int A, int B> __global__ void add_sum(int *out) { *out += A + B; }
using Kernel = void (*)(int *, int);
static int picks;
static Kernel pick() { return ++picks, add; }

int main() {
  int *out;
  accMallocManaged(&out, sizeof *out);
  *out = 0;
  ACC_LAUNCHED(add) GRID(1, 1)(out, 1);
  ACC_LAUNCHED(add_sum<1, 2>) SINGLE(out);
  ACC_LAUNCHED_INDIRECT(pick()) GRID(1, 1)(out, 1);
  ACC_LAUNCHED(add) ONCE_WITH(out, 1);
  RUN(add);
  accLaunchIndirect(PICKED)(1, 1)(out, 1); // differs: indirect
#ifdef NEVER
  ACC_LAUNCHED(add) GRID(2, 2)(out, 1);
#endif
  accDeviceSynchronize();
  return *out != 8 || picks != 2;
}
