// How the API's functions fail. See also error_record() and the sticky error, in host_state.h.
#pragma once

#include "host_state.h"

#include <acc/runtime.h>

// Leaves the function with `status`, made the last error, unless that is accSuccess.
#define TRY(status)                                                                                \
  do {                                                                                             \
    accError_t failure_ = (status);                                                                \
    if (failure_ != accSuccess) return error_record(failure_);                                     \
  } while (0)

// Leaves the function with `error`, made the last error, unless `condition` holds.
#define REQUIRE(condition, error)                                                                  \
  do {                                                                                             \
    if (!(condition)) return error_record(error);                                                  \
  } while (0)
