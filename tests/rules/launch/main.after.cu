#include <acc/runtime.h>
#include <cstddef>
#include <ostream>
struct Pair { int a, b; };
template <class T> struct Box { T value; };
template <class T> std::ostream &operator<<(std::ostream &, const Box<T> &);
template <class T> struct Friendly { friend std::ostream &operator<<<>(std::ostream &, const Box<T> &); };
template <class T> constexpr int one() { return 1; }

__global__ void add(int *out, int n) { *out += n; }
template <class T, int N> __global__ void add_n(int *out) { *out += N; }
__global__ void either(int *out, const float *p, Pair q) { *out += !p + q.b; }
__global__ void either(int *out, double) { *out = -100; }
template <class T> __global__ void deduced(T *out, const int *p) { *out += !p; }
__global__ void add_int(int *out) { *out += 1; }

using Kernel = void (*)(int *, int);
struct Table { Kernel kernels[2]; };
static int picks;
static Kernel pick() { return ++picks, add; }
#define PARENTHESISED(k) accLaunch((k))(1, 1)(out, 1)
#define PASTED(type) accLaunch(add_##type)(1, 1)
#define NAMED(n) add_n<int, n>
#define WRAP(...) __VA_ARGS__
template <class T> void dependent(T *out) { accLaunch(deduced)(1, 1)(out, nullptr); }

int main() {
  int *out, i = 0;
  accMallocManaged(&out, sizeof *out);
  *out = 0;
  Table table = {{add, add}}, *indirect = &table;
  accLaunch(add_n<Box<Box<int>>, 1 << 1>)(one<Box<Box<int>>>(), 8 >> 3)(out); // 2
  accLaunch(add) (1, 1 ) (out, 1);
  if (out) accLaunch((*table.kernels[0]))(1, 1)(out, 1); else accLaunch(::add)(1, 1)(out, 100);
  accLaunchIndirect(indirect->kernels[i++])(1, 1)(out, 1);
  accLaunchIndirect(pick())(1, 2)(out, 0);
  accLaunch(add) /* name */
      (dim3{1, 1}, /* block */ 1, 0, 0)(out, 1);
  PARENTHESISED(add);
  PASTED(int)(out);
  accLaunch(NAMED(1))(1, 1)(out);
  WRAP(accLaunch(add)(1, 1)(out, 1));
  accLaunch(either)(1, 1)(out, nullptr, Pair{5, 1}); // 2
  accLaunch(deduced)(1, 1)(out, nullptr);
  dependent(out);
  accDeviceSynchronize();
  return *out != 14 || i != 1 || picks != 1;
}
