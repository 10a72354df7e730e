// Launches: where they may be written, how arguments reach the threads, and which are refused.
#include "threads.h"

#include <memory> // It uses __noinline__ as an attribute's name.

__global__ void equal(long long a, long long b = 7) { EXPECT(a == b); }
__global__ void nulls(const int *p, int2 pair, float *q = nullptr) {
  EXPECT(!p && !q && pair.y == 2);
}
template <int N, class T = float> __global__ void sized(T) { EXPECT(sizeof(T) == N); }
template <class... T> __global__ void counted(int count, T...) { EXPECT(sizeof...(T) == count); }
template <class F> __global__ void apply(F function) { EXPECT(function(2) == 42); }

struct Bits {
  unsigned low : 3;
  static const int kNeverDefined = 5;
};

// It cannot be copied, and converts on the host only.
struct Handle {
  int conversions = 0;
  Handle() = default;
  Handle(const Handle &) = delete;
  operator long long() { return 6 + ++conversions; }
};

// Its copies are counted: the host makes a few, and no thread makes any.
static int copies, destroyed;
struct Counted {
  int value = 3;
  Counted() = default;
  Counted(const Counted &other) : value(other.value) { ++copies; }
  __host__ __device__ ~Counted() {
#ifndef ACC_GPU_ARCH
    ++destroyed;
#endif
  }
};

template <class T> __global__ void deduces(T object) { EXPECT(object.value++ == 3); }

__global__ void takes_counted(char tag, Counted object, double real) {
  EXPECT(tag == 'a' && object.value++ == 3 && real == 0.5);
}

__global__ void __launch_bounds__(64, 2) constant(const __grid_constant__ int4 four) {
  EXPECT(four.w == 4);
}

#define LAUNCH_ONE(kernel, ...) accLaunch(kernel)(1, 1)(__VA_ARGS__)

template <class T> struct Owner {
  void (*kernel)(long long, long long) = equal;
  T value = 9;
  Owner() { LAUNCH_ONE(sized<sizeof(T)>, value); }
  void run() const {
    accLaunch(kernel)(1, 2)(value, 9);
    [this](auto other) { accLaunch(this->kernel)(1, 2)(value, other); }(9);
  }
};

static void test_arguments() {
  const Bits bits = {5};
  Bits changeable = bits;
  accLaunch(equal)(1, 1)(changeable.low, Bits::kNeverDefined);
  accLaunch(nulls)(1, 1)(NULL, {1, 2});
  accLaunch(nulls)(1, 1)(0, {1, 2}, 0);
  accLaunch(sized<8>)(1, 1)(1.0); // Deduction comes before the default.
  accLaunch(sized<4, int>)(1, 1)(1.0);
  accLaunch(counted)(1, 1)(2, 'a', 1.0);
  accLaunch(constant)(1, 64)(make_int4(1, 2, 3, 4));
  int offset = 40;
  accLaunch(apply)(2, 2)([offset] __device__(int x) { return x + offset; });
  Owner<short>().run();
  KERNEL_PASSED();

  Handle handle;
  accLaunch(equal)(4, 8)(handle);
  CHECK_EQ(handle.conversions, 1);
  accLaunch(takes_counted)(4, 64)('a', Counted(), 0.5F);
  accLaunch(deduces)(4, 64)(Counted());
  CHECK(copies < 8 && destroyed == copies + 2);
  KERNEL_PASSED();

  void (*const table[])(long long, long long) = {equal, nullptr};
  int next = 0;
  accLaunchIndirect(table[next++])(2, 2)(1, 1);
  CHECK_EQ(next, 1);
  KERNEL_PASSED();
}

__global__ void visit(unsigned *visits) {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  visits[block * blockDim.x * blockDim.y * blockDim.z + rank_in_block()] += 1;
}

static void test_every_thread_runs_once(dim3 grid, dim3 block) {
  const size_t count = size_t{grid.x} * grid.y * grid.z * block.x * block.y * block.z;
  unsigned *visits = nullptr;
  CHECK_OK(accMallocManaged(&visits, count * sizeof *visits));
  CHECK_OK(accMemset(visits, 0, count * sizeof *visits));
  accLaunch(visit)(grid, block)(visits);
  CHECK_OK(accDeviceSynchronize());
  size_t once = 0;
  for (size_t i = 0; i < count; ++i) once += visits[i] == 1;
  CHECK_EQ(once, count);
  CHECK_OK(accFree(visits));
}

namespace {
ACC_EXTERN_SHARED int ACC_SHARED_ARRAY(words);
}

template <class T> __global__ void dynamic_shared() {
  ACC_EXTERN_SHARED __align__(16) unsigned char ACC_SHARED_ARRAY(bytes),
      ACC_SHARED_ARRAY(rows, [4]);
  ACC_EXTERN_SHARED volatile float ACC_SHARED_ARRAY(reals);
  static __shared__ T fixed;
  words[threadIdx.x] = 0x3f800000;
  fixed = 1;
  __syncthreads();
  EXPECT(bytes[3] == 0x3f && rows[7][2] == 0x80 && reals[31 - threadIdx.x] == 1 && fixed == 1);
}

// Arrays are read through wider types than their own, whatever else is in shared memory.
__global__ void wide_shared() {
  __shared__ float first[128];
  volatile __shared__ char odd;
  __shared__ static __align__(256) char aligned[3];
  reinterpret_cast<float4 *>(first)[threadIdx.x] = make_float4(1, 2, 3, 4);
  odd = 1;
  __syncthreads();
  const volatile size_t address = reinterpret_cast<size_t>(aligned);
  EXPECT(first[127] == 4 && odd == 1 && address % 256 == 0);
}

__global__ void never() { EXPECT(false); }

static void expect_refusal(dim3 grid, dim3 block, size_t shared = 0) {
  accLaunch(never)(grid, block, shared)();
  const accError_t error = accGetLastError();
  CHECK(error == accErrorInvalidValue || (!shared && error == accErrorInvalidConfiguration));
}

static void test_limits() {
  expect_refusal(0, 1);
  expect_refusal(1, dim3(1, 0));
  expect_refusal(1, dim3(32, 33));
  expect_refusal(1, dim3(1, 1, 65));
  expect_refusal(dim3(1, 65536), 1);
  expect_refusal(0x80000000U, 1);
  expect_refusal(1, 1, 48 * 1024 + 1);

  const int large = 60 * 1024;
  CHECK_OK(
      accFuncSetAttribute(dynamic_shared<char>, accFuncAttributeMaxDynamicSharedMemorySize, large));
  accLaunch(dynamic_shared<char>)(3, 32, large)();
  accLaunch(dynamic_shared<double>)(3, 32, 128, accStreamPerThread)();
  CHECK_OK(accDeviceSynchronize());
  KERNEL_PASSED();
}

int main() {
  require_device();
  test_arguments();
  test_every_thread_runs_once(dim3(13, 7, 3), dim3(9, 2, 3));
  test_every_thread_runs_once(1000, 37);
  test_every_thread_runs_once((1 << 20) + 5, 1);
  accLaunch(wide_shared)(2, 32)();
  test_limits();
  return check_status();
}
