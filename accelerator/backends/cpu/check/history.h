// Who has used each byte, for finding races.
//
// A word keeps two accesses of each kind. When a third thread comes, it takes the place of the one
// that is nearer to it, so the two are always as far apart as any. A barrier or a warp call that
// puts both before a later access does the same for all that were dropped. Copies, libraries and
// kernels of other streams have a list of spans for each page instead.
#pragma once

#include "block.h"

// "Strong" is atomic, or volatile as a flag is.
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

// Reports the races of an access, and remembers it. It lies within the region.
void history_note_thread(Block *block, Region *region, size_t offset, size_t bytes, const Use *use);

// These two are for a command or the host.
bool history_find_conflict(const Order *order, const Region *region, size_t offset, size_t bytes,
                           bool writes, Conflict *conflict);
// Reports the races of a command's access, and remembers it.
void history_note_command(const Order *order, Region *region, size_t offset, size_t bytes,
                          bool writes);

void history_free(Region *region);
