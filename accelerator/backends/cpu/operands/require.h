// Checks of arguments. Each macro returns from the caller unless all is well. Every library's
// status for success is 0.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#define REQUIRE_OR(status, condition)                                                              \
  do {                                                                                             \
    if (!(condition)) return (status);                                                             \
  } while (0)
#define TRY(call)                                                                                  \
  do {                                                                                             \
    __typeof__(call) tried = (call);                                                               \
    if (tried) return tried;                                                                       \
  } while (0)

// Within a command's work, for what only the device's memory tells, and for scratch space.
#define EXPECT(condition) REQUIRE_OR(accErrorInvalidValue, condition)
#define EXPECT_MEMORY(pointer) REQUIRE_OR(accErrorMemoryAllocation, pointer)

static inline bool is_ld(int64_t ld, int64_t rows) { return ld >= rows && ld >= 1; }
static inline bool fits_int(int64_t value) { return value >= INT_MIN && value <= INT_MAX; }
