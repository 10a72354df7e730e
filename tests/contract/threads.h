// Lets every thread of a kernel check its own results: EXPECT counts failures on the device, and
// KERNEL_PASSED reports them after the launch.
#pragma once

#include "check.h"

struct DeviceChecks {
  unsigned made, failed, line;
};

static __device__ DeviceChecks device_checks;

static __device__ void expect_at(bool passed, unsigned line) {
  atomicAdd(&device_checks.made, 1U);
  if (!passed && atomicAdd(&device_checks.failed, 1U) == 0) device_checks.line = line;
}

#define EXPECT(...) expect_at(__VA_ARGS__, __LINE__)
#define KERNEL_PASSED() kernel_passed(__FILE__, __LINE__)

static void kernel_passed(const char *file, int line) {
  DeviceChecks checks = {};
  const DeviceChecks none = {};
  check_equal(accGetLastError(), accSuccess, "the launch's error", file, line);
  check_equal(accMemcpyFromSymbol(&checks, device_checks, sizeof checks), 0, "a fault", file, line);
  check_equal(checks.made > 0, 1, "whether the kernel checked anything", file, line);
  check_equal(checks.failed, 0, "the number of failures", file, static_cast<int>(checks.line));
  accMemcpyToSymbol(device_checks, &none, sizeof none);
}

static inline __device__ unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
