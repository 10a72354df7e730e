// How the API's functions fail: each host thread has a last error, and so has each thread of a
// kernel. A kernel's fault is not one of these, but belongs to its device.
#pragma once

#include <acc/runtime.h>

// Makes `error` the calling thread's last error, unless it is accSuccess. Returns `error`.
accError_t error_record(accError_t error);

accError_t error_last(void);
void error_clear(void);

// Has `find` say where the calling thread's last error is, as a kernel's threads need. NULL
// restores the host thread's own.
void error_keep_at(accError_t *(*find)(void));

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
