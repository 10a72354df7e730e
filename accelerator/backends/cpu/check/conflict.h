// The two sides of a race: the access that is being made, and an earlier one.
#pragma once

#include "block.h"

// A "strong" access is an atomic one, or a volatile one of the kind that flags use: a store, or a
// load whose value decides a branch.
typedef enum { PLAIN_WRITE, PLAIN_READ, STRONG_WRITE, STRONG_READ, ACCESS_KINDS } AccessKind;

static inline bool kind_writes(AccessKind kind) {
  return kind == PLAIN_WRITE || kind == STRONG_WRITE;
}

// An earlier access that nothing orders before the present one.
typedef struct {
  Access access; // A command's has only a stamp.
  AccessKind kind;
  bool knows_thread;
  size_t offset;
} Conflict;

// A thread's access.
typedef struct {
  accCpuSite *site;
  AccessKind kind;
  Access access;
  const void *address, *value; // The second is what it will write, if that is known.
  size_t bytes;
} Use;
