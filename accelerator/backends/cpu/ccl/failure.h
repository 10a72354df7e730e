// The line behind accclGetLastError.
#pragma once

#include "operands/require.h"

#include <acc/ccl.h>

// `why` must be constant.
void failure_record(accclResult_t result, const char *why);
// The calling thread's first failure since it last asked, or accclSuccess.
accclResult_t failure_take(void);

static inline accclResult_t fail(accclResult_t result, const char *why) {
  failure_record(result, why);
  return result;
}

#define REQUIRE(condition, why) REQUIRE_OR(fail(accclInvalidArgument, why), condition)
#define REQUIRE_POINTER(pointer) REQUIRE(pointer, "an argument is NULL")
#define REQUIRE_MEMORY(pointer) REQUIRE_OR(fail(accclSystemError, "out of host memory"), pointer)
