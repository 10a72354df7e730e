#include "regions.h"

#include "engine/fault.h"
#include "turn.h"

#include <search.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { OPEN = PROT_READ | PROT_WRITE, PARTLY_OPEN = -1 };

static void *tree;
static Region *spare;
static Region *unsettled; // Those whose protection may have to change.
static Region *for_host;

// Spans that overlap compare equal.
static int compare(const void *left, const void *right) {
  const Range *a = &((const Region *)left)->span, *b = &((const Region *)right)->span;
  return ((uintptr_t)a->start >= (uintptr_t)b->end) - ((uintptr_t)b->start >= (uintptr_t)a->end);
}

Region *regions_find_in(Range range) {
  Region **found = tfind(&(Region){.span = range}, &tree, compare);
  return found ? *found : NULL;
}

// For regions_may_hold: a hash filter with a bit for each 256 KiB of addresses. Bits are never
// cleared, so it may wrongly say yes, but never no.
enum { FILTER_SHIFT = 18, FILTER_WORDS = 1 << 14 };
static _Atomic uint64_t filter[FILTER_WORDS];

static void add_to_filter(Range range) {
  uintptr_t last = ((uintptr_t)range.end - 1) >> FILTER_SHIFT;
  for (uintptr_t bit = (uintptr_t)range.start >> FILTER_SHIFT; bit <= last; bit++)
    filter[bit / 64 % FILTER_WORDS] |= 1ULL << bit % 64;
}

bool regions_may_hold(const void *address) {
  uintptr_t bit = (uintptr_t)address >> FILTER_SHIFT;
  return filter[bit / 64 % FILTER_WORDS] >> bit % 64 & 1;
}

static void unsettle(Region *region) {
  if (region->is_unsettled || region->kind == REGION_SHARED) return;
  region->is_unsettled = true;
  region->next_unsettled = unsettled;
  unsettled = region;
}

static void protect(Region *region, int protection) {
  if (!region->guarded.start || region->protection == protection) return;
  size_t bytes = (size_t)(region->guarded.end - region->guarded.start);
  if (protection != OPEN) fault_reclaim_crashes();
  // This fails for registered memory that the program has unmapped.
  if (mprotect(region->guarded.start, bytes, protection) != 0 && region->source == BYTES_MAPPED)
    give_up("the system allows no more mappings; raise vm.max_map_count");
  region->protection = protection;
  region->steps = 0;
}

Region *regions_add(Region described) {
  Region *region = spare ? spare : must_allocate(sizeof *region);
  spare = region->next;
  *region = described;
  region->protection = OPEN;
  must_have(tsearch(region, &tree, compare));
  if (region->guarded.start) add_to_filter((Range){region->start, region->start + region->bytes});
  if (region_is_for_host(region)) {
    region->users = must_allocate(sizeof *region->users);
    region->next_for_host = for_host;
    for_host = region;
  } else {
    protect(region, PROT_NONE);
  }
  return region;
}

void region_unguard(Region *region) {
  if (region->source == BYTES_OF_OTHERS) protect(region, OPEN);
  region->guarded = (Range){0};
  region->usable = 0;
  Region **link = &unsettled;
  while (region->is_unsettled && *link != region) link = &(*link)->next_unsettled;
  if (region->is_unsettled) *link = region->next_unsettled;
  region->is_unsettled = false;
  link = &for_host;
  while (region->users && *link != region) link = &(*link)->next_for_host;
  if (region->users) *link = region->next_for_host;
  free(region->users);
  region->users = NULL;
}

void regions_remove(Region *region) {
  region_unguard(region);
  tdelete(region, &tree, compare);
  *region = (Region){.next = spare};
  spare = region;
}

void region_use_closed(Region *region, const Order *order) {
  if (region->users) clock_add(region->users, order->work);
  unsettle(region);
}

void region_use(Region *region, const Order *order) {
  region_use_closed(region, order);
  protect(region, OPEN);
  region->usable = region->bytes;
}

void region_open(Region *region, Range pages, int protection) {
  if (region->protection == OPEN) return;
  unsettle(region);
  if (mprotect(pages.start, (size_t)(pages.end - pages.start), protection) == 0)
    region->protection = PARTLY_OPEN;
  else // Each run of pages is a mapping, and those are limited.
    protect(region, OPEN);
}

void regions_prepare(bool is_opaque) {
  for (Region *region = unsettled; region; region = region->next_unsettled) {
    region->usable = 0;
    // While another host thread's command runs, nothing has settled.
    if (is_opaque) protect(region, PROT_NONE);
  }
  for (Region *region = for_host; region && is_opaque; region = region->next_for_host) {
    protect(region, PROT_NONE);
    unsettle(region);
  }
}

void regions_settle(void) {
  for (Region **link = &unsettled, *region; (region = *link);) {
    bool is_busy = region->users && !clock_covers(&host_order.clock, region->users);
    region->usable = 0;
    protect(region, region->users && !is_busy ? OPEN : PROT_NONE);
    region->is_unsettled = is_busy;
    if (is_busy)
      link = &region->next_unsettled;
    else
      *link = region->next_unsettled;
  }
}
