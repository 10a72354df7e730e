// The regions of allocations. Each has pages of its own between two gaps, and keeps its addresses
// for a while after it is freed, so that a stray access lands in no other.
#pragma once

#include "regions.h"
#include "registry.h"

// The observer's events.
void *allocations_make(const Resource *resource);
void allocations_adopt(const Resource *resource);
bool allocations_release(const Resource *resource);
void allocations_set_live(const Resource *resource, bool is_live);

// Adds a region whose bytes are not ours. Any that it overlaps is stale, and is dropped.
Region *allocations_add_region(Region region);
void allocations_drop_region(Region *region);
