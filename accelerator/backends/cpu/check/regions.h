// The memory that kernels may use, by address, and the protection of its pages.
//
// Between commands, device memory is closed, as is pinned or managed memory that the host has yet
// to wait for. So host code that touches it faults, whatever compiled that code.
#pragma once

#include "order.h"

enum { PAGE_BYTES = 4096 };

typedef enum {
  REGION_DEVICE,
  REGION_MANAGED,
  REGION_PINNED,
  REGION_CONSTANT,
  REGION_SHARED,
  REGION_LOCAL, // Only to describe one in a report.
} RegionKind;

typedef struct {
  char *start, *end;
} Range;

// The object is never freed, only used again, so a stale pointer to one is safe to test.
typedef struct Region {
  char *start;
  size_t usable; // `bytes` once the running command has opened it with region_use; otherwise 0.
  size_t bytes;
  RegionKind kind;
  struct Page *pages;     // See history.h.
  unsigned char *written; // A bit for each byte, or NULL if all are.

  Range span;    // With the gap on each side that nothing else can have.
  Range guarded; // The pages that may be closed. It may be empty.
  int protection;
  unsigned steps; // How many of the host's accesses have been let through one by one.
  Clock *users;   // For memory that the host may use too: the works that have used it.

  const char *name; // A variable's.
  Trace *made, *freed;
  bool is_freed;
  bool is_variable; // It may change, and has a gap after it. A literal has a name too.
  enum { BYTES_OF_OTHERS, BYTES_MAPPED, BYTES_OF_HEAP } source;
  Stamp block_start; // For shared memory: that of the block which last used it.

  bool is_unsettled;
  struct Region *next_unsettled, *next_for_host, *next;
} Region;

static inline bool range_holds(Range range, const void *address) {
  return (uintptr_t)address - (uintptr_t)range.start < (uintptr_t)(range.end - range.start);
}

static inline bool region_holds(const Region *region, const void *address, size_t bytes) {
  size_t offset = (uintptr_t)address - (uintptr_t)region->start;
  return offset <= region->bytes && bytes <= region->bytes - offset;
}

static inline bool region_is_for_host(const Region *region) {
  return region->kind == REGION_MANAGED || region->kind == REGION_PINNED;
}

// Round an address down, or up, to the start of a page.
static inline char *page_of(const void *address) {
  return (char *)address - (uintptr_t)address % PAGE_BYTES;
}

static inline char *page_from(const void *address) {
  return page_of((const char *)address + PAGE_BYTES - 1);
}

// A region whose span overlaps `range`, or NULL.
Region *regions_find_in(Range range);
static inline Region *regions_find(const void *address) {
  return regions_find_in((Range){(char *)address, (char *)address + 1});
}

// Whether the address may be in a region that has guarded pages. It needs no turn, so that a
// thread's input and output seldom wait for another thread's kernel.
bool regions_may_hold(const void *address);

// Adds a copy, whose span overlaps no other. Its guarded pages are open.
Region *regions_add(Region described);
// The caller has already freed the region's `pages` and `written`.
void regions_remove(Region *region);

// Notes that a command uses the region. The first also opens all of it.
void region_use(Region *region, const Order *order);
void region_use_closed(Region *region, const Order *order);
// Opens pages until regions_settle. `protection` is as for mprotect.
void region_open(Region *region, Range pages, int protection);
// Opens the guarded pages for good.
void region_unguard(Region *region);

// Before a command's work. If it is opaque, all that it uses must fault.
void regions_prepare(bool is_opaque);
// When no work is running: gives the host what it may use, and nothing else.
void regions_settle(void);
