// What the functions that make, read and destroy descriptions share.
#pragma once

#include "work.h"

// Points *made, which is a handle of any kind, at a copy of `contents`.
static inline accsparseStatus_t descriptor_make(void *made, const void *contents, size_t bytes) {
  REQUIRE(made);
  void *copy = malloc(bytes);
  REQUIRE_OR(ACCSPARSE_STATUS_ALLOC_FAILED, copy);
  *(void **)made = memcpy(copy, contents, bytes);
  return ACCSPARSE_STATUS_SUCCESS;
}
#define MAKE(made, contents) descriptor_make((void *)(made), &(contents), sizeof(contents))

static inline accsparseStatus_t descriptor_destroy(const void *descriptor) {
  free((void *)descriptor);
  return ACCSPARSE_STATUS_SUCCESS;
}

// Gives one of a function's results.
#define GIVE(result, value)                                                                        \
  do {                                                                                             \
    REQUIRE(result);                                                                               \
    *(result) = (value);                                                                           \
  } while (0)
