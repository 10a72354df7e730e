// How the API's functions fail. See also error_record() and the sticky error, in host_state.h.
#pragma once

#include "host_state.h"

#include <acc/runtime.h>

// Leaves the function with `status`, made the last error, unless that is accSuccess.
#define TRY(status)                                                                                \
  do {                                                                                             \
    accError_t failure_ = (status);                                                                \
    if (failure_ == accSuccess) break;                                                             \
    error_record(failure_);                                                                        \
    return failure_;                                                                               \
  } while (0)

// Leaves the function with `error`, made the last error, unless `condition` holds.
#define REQUIRE(condition, error)                                                                  \
  do {                                                                                             \
    if (condition) break;                                                                          \
    error_record(error);                                                                           \
    return error;                                                                                  \
  } while (0)
