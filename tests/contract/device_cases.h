// Checks that are evaluated in a kernel and judged on the host.
//
//   __global__ void kernel(Cases *cases, int zero) { CASE(__popc(zero + 3), 2); }
//   run_cases(kernel);
//
// Adding `zero` keeps a compiler from folding the expression. Any thread may record a case.
#pragma once

#include "check.h"

struct Cases {
  enum { capacity = 32 };
  int run, failed;
  struct {
    int line;
    double got, want;
  } failures[capacity];

  __device__ void record(int line, bool passed, double got, double want) {
    atomicAdd(&run, 1);
    if (passed) return;
    const int index = atomicAdd(&failed, 1);
    if (index < capacity) failures[index] = {line, got, want};
  }

  // Zeros must have the same sign, and a NaN matches a NaN.
  __device__ void same(int line, double got, double want) {
    record(line, got == want ? signbit(got) == signbit(want) : isnan(got) && isnan(want), got,
           want);
  }

  __device__ void near(int line, double got, double want, double tolerance) {
    record(line, fabs(got - want) <= tolerance * fabs(want), got, want);
  }
};

#define CASE(got, want) cases->same(__LINE__, static_cast<double>(got), static_cast<double>(want))
#define CASE_NEAR(got, want, relative_tolerance)                                                   \
  cases->near(__LINE__, got, want, relative_tolerance)

inline void run_cases(void (*kernel)(Cases *, int), dim3 block = 1, dim3 grid = 1) {
  Cases *cases = nullptr;
  CHECK_OK(accMallocManaged(&cases, sizeof *cases));
  *cases = {};
  accLaunch(kernel)(grid, block)(cases, 0);
  CHECK_OK(accDeviceSynchronize());
  CHECK(cases->run > 0);
  CHECK_EQ(cases->failed, 0);
  for (int i = 0; i < cases->failed && i < Cases::capacity; ++i) {
    const auto &failure = cases->failures[i];
    printf("line %d: got %.17g, want %.17g\n", failure.line, failure.got, failure.want);
  }
  CHECK_OK(accFree(cases));
}
