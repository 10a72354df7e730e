// Checks for the contract suite, in C and C++. A failed check prints its place and the test goes
// on. A test's main starts with require_device() and ends with `return check_status();`.
#pragma once

#include <acc/runtime.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check_equal(!!(condition), 1, #condition, __FILE__, __LINE__)
#define CHECK_EQ(got, want)                                                                        \
  check_equal((long long)(got), (long long)(want), #got, __FILE__, __LINE__)
// For any call whose status is 0 on success.
#define CHECK_OK(call) check_equal((long long)(call), 0, #call, __FILE__, __LINE__)
#define CHECK_NEAR(got, want, tolerance) check_near(got, want, tolerance, #got, __FILE__, __LINE__)
// The call returns `error` and makes it the last error, which this then clears.
#define CHECK_FAILS(call, error) (CHECK_EQ(call, error), CHECK_EQ(accGetLastError(), error))

static int check_failures;

static inline void check_equal(long long got, long long want, const char *what, const char *file,
                               int line) {
  if (got == want) return;
  printf("%s:%d: %s is %lld, not %lld\n", file, line, what, got, want);
  __atomic_fetch_add(&check_failures, 1, __ATOMIC_RELAXED);
}

static inline void check_near(double got, double want, double tolerance, const char *what,
                              const char *file, int line) {
  if (got == want || fabs(got - want) <= tolerance) return;
  printf("%s:%d: %s is %.17g, not %.17g\n", file, line, what, got, want);
  __atomic_fetch_add(&check_failures, 1, __ATOMIC_RELAXED);
}

// Without a GPU, a test built for one is skipped. The CPU backend always has a device.
static inline void require_device(void) {
  int count = 0;
  if (accGetDeviceCount(&count) == accSuccess && count > 0) return;
  puts("there is no device to run on");
#ifdef ACC_BACKEND_CPU
  exit(1);
#else
  exit(77);
#endif
}

static inline int check_status(void) { return check_failures != 0; }
