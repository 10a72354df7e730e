#include "history.h"

#include "complaints.h"
#include "flags.h"
#include "shadow.h"
#include "turn.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPANS = 32 };

// The part of an access that lies in one page.
typedef struct {
  Page *page;
  size_t offset; // The page's.
  unsigned first, end;
} Piece;

static size_t page_count(const Region *region) { return region->bytes / PAGE_BYTES + 1; }

static inline Piece piece_at(const Region *region, size_t offset, size_t end) {
  size_t start = offset - offset % PAGE_BYTES;
  return (Piece){&region->pages[offset / PAGE_BYTES], start, offset % PAGE_BYTES,
                 end - start < PAGE_BYTES ? (unsigned)(end - start) : PAGE_BYTES};
}

static inline void need_pages(Region *region) {
  if (!region->pages) region->pages = must_allocate(page_count(region) * sizeof(Page));
}

void history_free(Region *region) {
  for (size_t i = 0; region->pages && i < page_count(region); i++) {
    free(region->pages[i].spans);
    for (int kind = 0; kind < ACCESS_KINDS; kind++)
      for (int slot = 0; slot < 2; slot++) free(region->pages[i].planes[kind].cells[slot]);
  }
  free(region->pages);
  region->pages = NULL;
}

// ---- Spans ----

static bool overlaps(const Span *span, Piece piece) {
  return span->first < piece.end && piece.first < span->end;
}

// Whether every race with `span` is also one with a later `added`.
static bool makes_needless(const Order *order, const Span *added, const Span *span) {
  return added->first <= span->first && span->end <= added->end &&
         (added->kind == PLAIN_WRITE || added->kind == span->kind) &&
         !order_find_unordered(order, access_stamp(span->access));
}

// `order` is that of the span's own command, or NULL.
static void add_span(Page *page, Span added, const Order *order) {
  if (!page->spans) page->spans = must_allocate(MOST_SPANS / 8 * sizeof(Span));
  unsigned kept = 0;
  for (const Span *span = page->spans; span < page->spans + page->span_count; span++)
    if (order_find_unordered(&host_order, access_stamp(span->access)) &&
        !(order && makes_needless(order, &added, span)))
      page->spans[kept++] = *span;
  if (kept == MOST_SPANS) memmove(page->spans, page->spans + 1, --kept * sizeof(Span));
  if (kept == MOST_SPANS / 8)
    page->spans = must_have(realloc(page->spans, sizeof(Span[MOST_SPANS])));
  page->spans[kept] = added;
  page->span_count = kept + 1;
  if (access_stamp(added.access) > page->newest_unusual)
    page->newest_unusual = access_stamp(added.access);
}

// Moves another stream's access out of a cell. Neighbouring cells mostly continue its last span.
static void displace(Page *page, Span added) {
  const Work *work = timeline_find(access_stamp(added.access))->work;
  for (Span *span = page->spans + page->span_count; page->spans && span-- > page->spans;) {
    if (span->kind != added.kind || span->end < added.first || added.end < span->first ||
        access_site(span->access) != access_site(added.access))
      continue;
    const Run *run = timeline_find(access_stamp(span->access));
    if (!run || run->work != work) continue;
    if (added.first < span->first) span->first = added.first;
    if (added.end > span->end) span->end = added.end;
    return;
  }
  add_span(page, added, NULL);
}

static Conflict conflict_with_span(const Span *span, Piece piece) {
  unsigned first = span->first > piece.first ? span->first : piece.first;
  return (Conflict){span->access, span->kind, false, piece.offset + first};
}

// ---- Threads ----

static inline bool is_strong(AccessKind kind) { return kind >= STRONG_WRITE; }

// Whether threads wait for the word to change.
static bool is_flag(const Block *block, const Region *region, const Use *use) {
  size_t offset = (size_t)((const char *)use->address - region->start);
  const Plane *polls = &region->pages[offset / PAGE_BYTES].planes[STRONG_READ];
  Stamp since = region->kind == REGION_SHARED ? block->started : block->order->work->start;
  for (int slot = 0; slot < 2 && polls->cells[slot]; slot++)
    if (access_stamp(polls->cells[slot][offset % PAGE_BYTES >> polls->shift]) >= since) return true;
  return flags_have(block, use->address);
}

// Two strong accesses race only if a scope is too narrow, or if both are volatile stores of data.
static bool strong_accesses_race(const Block *block, const Region *region, const Use *use,
                                 Access earlier, Distance distance) {
  enum { VOLATILE_STORE = accCpuSiteVolatile | accCpuSiteWrites };
  if (distance >= OTHER_BLOCK && (access_is_of_block(earlier) || access_is_of_block(use->access)))
    return true;
  return (use->site->flags & access_site(earlier)->flags & VOLATILE_STORE) == VOLATILE_STORE &&
         !is_flag(block, region, use);
}

static __attribute__((noinline)) void judge(Block *block, const Region *region, const Use *use,
                                            Conflict conflict, Distance distance) {
  if (is_strong(use->kind) && is_strong(conflict.kind) &&
      !strong_accesses_race(block, region, use, conflict.access, distance)) {
    // This is how a kernel waits for one in another stream, so it orders the two.
    const Run *run = distance == OTHER_WORK ? timeline_find(access_stamp(conflict.access)) : NULL;
    if (run && run->work->has_fenced && conflict.kind == STRONG_WRITE)
      clock_add(&block->order->clock, run->work);
    return;
  }
  bool is_seen = conflict.kind == STRONG_WRITE && !is_strong(use->kind) &&
                 (distance < OTHER_BLOCK || !access_is_of_block(conflict.access));
  const void *written = is_seen ? region->start + conflict.offset : NULL;
  if (distance == OTHER_WORK ||
      !flags_order(block, access_rank(use->access), conflict.access, written))
    complain_of_thread_race(region, use, &conflict, distance);
}

// A fast path for the commonest case that `judge` allows: an atomic and another strong access of
// the same launch, both with the device's scope.
static inline bool are_harmless_atomics(const Use *use, AccessKind kind, Access earlier,
                                        Distance distance) {
  return is_strong(kind) && use->site->flags & accCpuSiteAtomic && distance != OTHER_WORK &&
         !access_is_of_block(earlier | use->access);
}

static inline __attribute__((always_inline)) void check_plane(Block *block, const Region *region,
                                                              Piece piece, AccessKind kind,
                                                              const Use *use, Stamp floor) {
  const Plane *plane = &piece.page->planes[kind];
  if (plane->newest <= floor) return;
  for (unsigned i = piece.first >> plane->shift; i <= (piece.end - 1) >> plane->shift; i++)
    for (int slot = 0; slot < 2 && plane->cells[slot]; slot++) {
      Access earlier = plane->cells[slot][i];
      Distance distance = block_distance(block, earlier, access_rank(use->access), floor);
      if (distance == ORDERED || are_harmless_atomics(use, kind, earlier, distance)) continue;
      unsigned first = i << plane->shift > piece.first ? i << plane->shift : piece.first;
      judge(block, region, use, (Conflict){earlier, kind, true, piece.offset + first}, distance);
      // A plain access has been judged, and one report is enough. A strong one may have been
      // allowed here, and still race with another cell.
      if (!is_strong(use->kind)) return;
    }
}

static void check_spans(Block *block, const Region *region, Piece piece, const Use *use) {
  for (unsigned i = 0; i < piece.page->span_count; i++) {
    const Span *span = &piece.page->spans[i];
    if (overlaps(span, piece) && (kind_writes(span->kind) || kind_writes(use->kind)) &&
        order_find_unordered(block->order, access_stamp(span->access)))
      judge(block, region, use, conflict_with_span(span, piece), OTHER_WORK);
  }
}

static size_t cell_count(const Region *region, Piece piece, unsigned shift) {
  size_t rest = region->bytes - piece.offset;
  return (((rest < PAGE_BYTES ? rest : PAGE_BYTES) - 1) >> shift) + 1;
}

static __attribute__((noinline)) void narrow_cells(const Region *region, Piece piece, Plane *plane,
                                                   unsigned shift) {
  size_t count = cell_count(region, piece, shift);
  for (int slot = 0; slot < (plane->cells[1] ? 2 : 1); slot++) {
    Access *wide = plane->cells[slot], *narrow = must_allocate(count * sizeof *narrow);
    for (size_t i = 0; wide && i < count; i++) narrow[i] = wide[i >> (plane->shift - shift)];
    free(wide);
    plane->cells[slot] = narrow;
  }
  plane->shift = shift;
  plane->cell_bytes = 1U << shift;
}

static inline __attribute__((always_inline)) void
remember(const Block *block, const Region *region, Piece piece, const Use *use, Stamp floor) {
  Plane *plane = &piece.page->planes[use->kind];
  unsigned shift = (unsigned)__builtin_ctz(piece.first | piece.end | WIDEST_CELL);
  if (!plane->cells[0] || shift < plane->shift) narrow_cells(region, piece, plane, shift);
  plane->newest = now;
  if (is_strong(use->kind)) piece.page->newest_unusual = now;
  shift = plane->shift;
  unsigned rank = access_rank(use->access);
  for (unsigned i = piece.first >> shift; i < piece.end >> shift; i++) {
    Access *cell = &plane->cells[0][i];
    Distance distance = block_distance(block, *cell, rank, floor);
    if (distance != ORDERED && distance != OTHER_WORK) {
      if (!plane->cells[1])
        plane->cells[1] = must_allocate(cell_count(region, piece, shift) * sizeof(Access));
      Distance second = block_distance(block, plane->cells[1][i], rank, floor);
      if (second <= distance || second == OTHER_WORK) cell = &plane->cells[1][i];
      distance = second;
    }
    if (distance == OTHER_WORK)
      displace(piece.page, (Span){*cell, i << shift, (i + 1) << shift, use->kind});
    *cell = use->access;
  }
}

void history_note_thread(Block *block, Region *region, size_t offset, size_t bytes,
                         const Use *use) {
  need_pages(region);
  Stamp floor = shadow_floor(block, region);
  for (size_t end = offset + bytes; offset < end; offset += PAGE_BYTES - offset % PAGE_BYTES) {
    Piece piece = piece_at(region, offset, end);
    check_plane(block, region, piece, PLAIN_WRITE, use, floor);
    check_plane(block, region, piece, STRONG_WRITE, use, floor);
    if (kind_writes(use->kind)) {
      check_plane(block, region, piece, PLAIN_READ, use, floor);
      check_plane(block, region, piece, STRONG_READ, use, floor);
    }
    if (piece.page->newest_unusual > floor) check_spans(block, region, piece, use);
    remember(block, region, piece, use, floor);
  }
}

// ---- Commands and the host ----

static bool find_in_plane(const Order *order, Piece piece, AccessKind kind, Conflict *conflict) {
  const Plane *plane = &piece.page->planes[kind];
  for (int slot = 0; plane->newest > order->floor && slot < 2 && plane->cells[slot]; slot++)
    for (unsigned i = piece.first >> plane->shift; i <= (piece.end - 1) >> plane->shift; i++) {
      Access earlier = plane->cells[slot][i];
      if (!order_find_unordered(order, access_stamp(earlier))) continue;
      unsigned first = i << plane->shift > piece.first ? i << plane->shift : piece.first;
      *conflict = (Conflict){earlier, kind, true, piece.offset + first};
      return true;
    }
  return false;
}

static bool find_in_page(const Order *order, Piece piece, bool writes, Conflict *conflict) {
  for (AccessKind kind = 0; kind < ACCESS_KINDS; kind++)
    if ((writes || kind_writes(kind)) && find_in_plane(order, piece, kind, conflict)) return true;
  for (unsigned i = 0; i < piece.page->span_count; i++) {
    const Span *span = &piece.page->spans[i];
    if (!overlaps(span, piece) || !(writes || kind_writes(span->kind)) ||
        !order_find_unordered(order, access_stamp(span->access)))
      continue;
    *conflict = conflict_with_span(span, piece);
    return true;
  }
  return false;
}

bool history_find_conflict(const Order *order, const Region *region, size_t offset, size_t bytes,
                           bool writes, Conflict *conflict) {
  for (size_t end = offset + bytes; region->pages && offset < end;
       offset += PAGE_BYTES - offset % PAGE_BYTES)
    if (find_in_page(order, piece_at(region, offset, end), writes, conflict)) return true;
  return false;
}

void history_note_command(const Order *order, Region *region, size_t offset, size_t bytes,
                          bool writes) {
  Conflict conflict;
  if (history_find_conflict(order, region, offset, bytes, writes, &conflict))
    complain_of_command_race(order, region, writes, &conflict);
  if (host_order.clock.known[order->work->chain] >= order->work->start) return;
  need_pages(region);
  for (size_t end = offset + bytes; offset < end; offset += PAGE_BYTES - offset % PAGE_BYTES) {
    Piece piece = piece_at(region, offset, end);
    Span span = {order->work->start << STAMP_SHIFT, piece.first, piece.end,
                 writes ? PLAIN_WRITE : PLAIN_READ};
    add_span(piece.page, span, order);
  }
}
