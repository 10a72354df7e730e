// Every copy and fill is a box of rows, checked against the allocation that it lies in.
//
// An address that we did not allocate is accepted on either side, whatever the direction: it may be
// a __device__ variable, or memory of Thrust's host back end.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

// One side of a copy or fill.
typedef struct Box {
  char *start;
  size_t pitch;
  size_t slice;        // Bytes from one slice to the next.
  ResourceKind memory; // RESOURCE_NONE if it is not known, as the host's pageable memory is not.
} Box;

// Whether a function has Async in its name.
typedef enum { SYNCHRONOUS, ASYNCHRONOUS } Form;

bool extent_is_empty(struct accExtent extent);

// Places `extent`, which is not empty, at `at` in `memory`. Fails if it does not lie within it.
bool box_locate(struct accPitchedPtr memory, struct accPos at, struct accExtent extent, Box *box);

// Whether the memory of a box that was located earlier is still there.
bool box_is_live(const Box *box);

static inline char *box_row(const Box *box, size_t y, size_t z) {
  return box->start + z * box->slice + y * box->pitch;
}

static inline bool box_is_on_device(const Box *box) { return box->memory & RESOURCE_ON_DEVICE; }
