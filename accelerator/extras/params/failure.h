// The line behind accParamsError(). Each macro records it and yields the status to return.
#pragma once

#include <acc/params.h>

#include <errno.h>
#include <string.h>

__attribute__((format(printf, 1, 2))) void failure_record(const char *format, ...);

#define FAIL(status, ...) (failure_record(__VA_ARGS__), (status))
#define FAIL_INVALID(...) FAIL(accErrorInvalidValue, __VA_ARGS__)
#define FAIL_MEMORY() FAIL(accErrorMemoryAllocation, "out of host memory")
#define FAIL_NULL() FAIL_INVALID("%s: an argument is NULL", __func__)

// For a system call that has just set errno while trying to `verb` the file `path`.
static inline accError_t fail_system(const char *path, const char *verb) {
  int cause = errno;
  failure_record("%s: cannot %s: %s", path, verb, strerror(cause));
  return cause == ENOENT ? accErrorFileNotFound : accErrorOperatingSystem;
}

// Returns from the caller if `call` fails.
#define TRY(call)                                                                                  \
  do {                                                                                             \
    accError_t tried = (call);                                                                     \
    if (tried != accSuccess) return tried;                                                         \
  } while (0)
