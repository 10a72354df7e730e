// Which bytes of a region have been written. A read is a bug only if none of its bytes has been, so
// a structure with padding may be copied.
#pragma once

#include "regions.h"

#include <string.h>

// Makes all of the region unwritten.
void written_clear(Region *region);
void written_set(Region *region, size_t offset, size_t bytes);
bool written_any(Region *region, size_t offset, size_t bytes);
void written_copy(Region *to, size_t to_offset, const Region *from, size_t from_offset,
                  size_t bytes);

// Quick forms, for at most 56 bytes of a region that has `written`. They do not see what the host
// wrote.
static inline uint64_t written_word(const Region *region, size_t offset) {
  uint64_t word;
  memcpy(&word, region->written + offset / 8, sizeof word);
  return word;
}

static inline uint64_t written_mask(size_t offset, size_t bytes) {
  return ((1ULL << bytes) - 1) << offset % 8;
}

static inline __attribute__((always_inline)) void written_set_few(Region *region, size_t offset,
                                                                  size_t bytes) {
  uint64_t word = written_word(region, offset), mask = written_mask(offset, bytes);
  if ((word & mask) == mask) return;
  word |= mask;
  memcpy(region->written + offset / 8, &word, sizeof word);
}

static inline bool written_any_of_few(const Region *region, size_t offset, size_t bytes) {
  return written_word(region, offset) & written_mask(offset, bytes);
}
