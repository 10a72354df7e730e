// What history.c keeps for a page of a region, and its quick way with the usual access: one that is
// plain, fills one cell and races with nothing.
#pragma once

#include "conflict.h"

enum { WIDEST_CELL = 16 };

// A page's accesses of one kind. The arrays are made when they are first needed, and a cell is as
// wide as the narrowest access.
typedef struct {
  Access *cells[2];
  Stamp newest;
  unsigned cell_bytes, shift;
} Plane;

typedef struct {
  Access access;
  unsigned short first, end;
  AccessKind kind;
} Span;

typedef struct Page {
  Plane planes[ACCESS_KINDS];
  Stamp newest_unusual; // Of the spans and the strong accesses.
  Span *spans;
  unsigned span_count;
} Page;

// All accesses up to this come before the block's.
static inline Stamp shadow_floor(const Block *block, const Region *region) {
  return region->kind == REGION_SHARED ? block->barrier - 1 : block->order->floor;
}

static inline __attribute__((always_inline)) bool shadow_is_ordered(const Block *block,
                                                                    const Plane *plane,
                                                                    size_t in_page, size_t bytes,
                                                                    unsigned rank, Stamp floor) {
  if (plane->newest <= floor) return true;
  size_t cell = in_page >> plane->shift;
  return bytes <= plane->cell_bytes &&
         block_distance_quickly(block, plane->cells[0][cell], rank, floor) == ORDERED &&
         (!plane->cells[1] ||
          block_distance_quickly(block, plane->cells[1][cell], rank, floor) == ORDERED);
}

// For a plain access whose offset is a multiple of its size. Returns false, having changed nothing,
// if history_note_thread has to deal with it.
static inline __attribute__((always_inline)) bool shadow_note_usual(const Block *block,
                                                                    const Region *region,
                                                                    size_t offset, size_t bytes,
                                                                    bool writes, Access access) {
  if (!region->pages) return false;
  Page *page = &region->pages[offset / PAGE_BYTES];
  Plane *own = &page->planes[writes ? PLAIN_WRITE : PLAIN_READ];
  const Plane *opposite = &page->planes[writes ? PLAIN_READ : PLAIN_WRITE];
  Stamp floor = shadow_floor(block, region);
  size_t in_page = offset % PAGE_BYTES, index = in_page >> own->shift;
  unsigned rank = access_rank(access);
  if (own->cell_bytes != bytes || page->newest_unusual > floor ||
      !shadow_is_ordered(block, opposite, in_page, bytes, rank, floor) || (writes && own->cells[1]))
    return false;
  Access *cell = &own->cells[0][index];
  Distance first = block_distance_quickly(block, *cell, rank, floor);
  if (first != ORDERED) {
    if (writes || first == OTHER_WORK || !own->cells[1]) return false;
    Distance second = block_distance_quickly(block, own->cells[1][index], rank, floor);
    if (second == OTHER_WORK) return false;
    if (second <= first) cell = &own->cells[1][index];
  }
  *cell = access;
  own->newest = access_stamp(access);
  return true;
}
