// The line behind accclGetLastError.
#pragma once

#include "operands/require.h"

#include <acc/ccl.h>

// Keeps `why`, which must be constant, and returns `result`.
accclResult_t fail(accclResult_t result, const char *why);

#define REQUIRE(condition, why) REQUIRE_OR(fail(accclInvalidArgument, why), condition)
#define REQUIRE_POINTER(pointer) REQUIRE(pointer, "an argument is NULL")
#define REQUIRE_MEMORY(pointer) REQUIRE_OR(fail(accclSystemError, "out of host memory"), pointer)
