#include "configuration.h"
#define RUN(kernel) kernel SINGLE(out, 1)
#define PICKED pick()
__global__ void add(int *out, int n) { *out += n; }
template <int A, int B> __global__ void add_sum(int *out) { *out += A + B; }
using Kernel = void (*)(int *, int);
static int picks;
static Kernel pick() { return ++picks, add; }

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  *out = 0;
  add GRID(1, 1)(out, 1);
  add_sum<1, 2> SINGLE(out);
  pick() GRID(1, 1)(out, 1);
  add ONCE_WITH(out, 1);
  RUN(add);
  PICKED<<<1, 1>>>(out, 1); // differs: indirect
#ifdef NEVER
  add GRID(2, 2)(out, 1);
#endif
  cudaDeviceSynchronize();
  return *out != 8 || picks != 2;
}
