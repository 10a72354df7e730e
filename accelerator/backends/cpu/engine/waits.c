// Waits keep no count of arrivals. A thread only notes what it waits for. Once no thread can run,
// the notes show which waits are complete: a barrier is complete if every live thread is at it.
#include "waits.h"

#include "deadlock.h"
#include "spin.h"

#include <string.h>

// For how many rounds the lanes in __activemask wait for lanes that spin, before they go on alone.
enum { CONVERGENCE_PATIENCE = 64 };

static unsigned first_lane(unsigned lanes) { return (unsigned)__builtin_ctz(lanes); }

static unsigned lanes_with_mask(const accCpuWarp *warp, unsigned mask) {
  unsigned differences = 0;
  for (unsigned lane = 0; lane < DEVICE_WARP_SIZE; lane++) differences |= warp->masks[lane] ^ mask;
  if (!differences) return warp->meeting;
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < DEVICE_WARP_SIZE; lane++)
    lanes |= (unsigned)(warp->masks[lane] == mask) << lane;
  return lanes & warp->meeting;
}

static void end_meetings(const Worker *worker, Warp *warp) {
  accCpuWarp *shared = &warp->shared;
  for (unsigned rest = shared->meeting; rest;) {
    unsigned mask = shared->masks[first_lane(rest)];
    unsigned came = lanes_with_mask(shared, mask);
    rest &= ~came;
    if (mask & shared->alive & ~came) continue;
    warp->ready |= came;
    if (worker->grid->watch)
      observer->pass_meeting((unsigned)(warp - worker->warps), came, came == shared->alive);
  }
  if (!warp->ready) return;
  memcpy(shared->values, shared->offers, sizeof shared->values);
  shared->ballot = shared->votes;
  shared->met = warp->ready;
  shared->meeting &= ~warp->ready;
}

static int compare_places(const Wait *a, const Wait *b) {
  if (a->place.line != b->place.line) return a->place.line < b->place.line ? -1 : 1;
  return a->place.file == b->place.file ? 0 : strcmp(a->place.file, b->place.file);
}

// Only the lanes at the earliest place go on, so that they can catch up with the others, as they
// would on a GPU at the end of a branch.
static unsigned earliest_lanes(unsigned converging, const Wait *waits) {
  const Wait *earliest = &waits[first_lane(converging)];
  unsigned lanes = 0;
  for (unsigned rest = converging; rest; rest &= rest - 1) {
    int order = compare_places(&waits[first_lane(rest)], earliest);
    if (order < 0) {
      earliest = &waits[first_lane(rest)];
      lanes = 0;
    }
    if (order <= 0) lanes |= 1U << first_lane(rest);
  }
  return lanes;
}

void waits_converge(Worker *worker, Warp *warp) {
  if (!warp->converging) return;
  Wait *waits = &worker->waits[(warp - worker->warps) * DEVICE_WARP_SIZE];
  unsigned lanes = earliest_lanes(warp->converging, waits);
  for (unsigned rest = lanes; rest; rest &= rest - 1) waits[first_lane(rest)].place.lanes = lanes;
  warp->ready |= lanes;
  warp->converging &= ~lanes;
  if (!warp->converging) warp->patience = 0;
}

void waits_settle_warp(Worker *worker, Warp *warp) {
  if (warp->shared.meeting) end_meetings(worker, warp);
  if (warp->ready || !warp->converging) return;
  if (!warp->yielded) {
    waits_converge(worker, warp);
  } else if (warp->patience++ >= CONVERGENCE_PATIENCE) {
    // The lanes that spin may be waiting for those at any place.
    while (warp->converging) waits_converge(worker, warp);
  }
}

static bool has_rank(unsigned lanes, unsigned rank) { return lanes >> rank % DEVICE_WARP_SIZE & 1; }

static bool range_is_complete(const Worker *worker, unsigned first, unsigned end) {
  for (unsigned rank = first; rank < end; rank++) {
    const Warp *warp = &worker->warps[rank / DEVICE_WARP_SIZE];
    const Wait *wait = &worker->waits[rank];
    if (!has_rank(warp->shared.alive, rank)) continue;
    if (!has_rank(warp->in_range, rank)) return false;
    if (wait->range.first != first || wait->range.first + wait->range.count != end) return false;
  }
  return true;
}

// Ends each wait at a tile's barrier that is complete. A tile's range of ranks is made of whole
// warps, so it is enough to look at the first waiting lane of each warp.
static bool end_ranges(Worker *worker) {
  bool ended = false;
  for (unsigned index = 0; index < worker->warp_count; index++) {
    if (!worker->warps[index].in_range) continue;
    const Wait *wait =
        &worker->waits[index * DEVICE_WARP_SIZE + first_lane(worker->warps[index].in_range)];
    unsigned first = wait->range.first, end = first + wait->range.count;
    if (!range_is_complete(worker, first, end)) continue;
    for (unsigned rank = first; rank < end; rank += DEVICE_WARP_SIZE) {
      Warp *warp = &worker->warps[rank / DEVICE_WARP_SIZE];
      warp->ready = warp->in_range;
      warp->in_range = 0;
    }
    if (worker->grid->watch) observer->pass_range(first, end);
    ended = true;
  }
  return ended;
}

_Noreturn static void stop_deadlock(const Worker *worker) {
  const Warp *warp = worker->warps;
  while (!warp->shared.meeting && !warp->in_range) warp++;
  unsigned base = (unsigned)(warp - worker->warps) * DEVICE_WARP_SIZE;
  if (!warp->shared.meeting) deadlock_in_range(base + first_lane(warp->in_range));
  unsigned lane = first_lane(warp->shared.meeting), mask = warp->shared.masks[lane];
  unsigned absent = first_lane(mask & warp->shared.alive & ~lanes_with_mask(&warp->shared, mask));
  deadlock_in_warp_call(base + lane, mask, base + absent,
                        has_rank(warp->shared.meeting, absent) ? WAITS_IN_WARP_CALL
                        : has_rank(warp->in_range, absent)     ? WAITS_FOR_RANGE
                                                               : WAITS_AT_BARRIER);
}

bool waits_settle_block(Worker *worker) {
  unsigned alive = 0, ready = 0, yielded = 0, meeting = 0, in_range = 0;
  for (Warp *warp = worker->warps; warp < worker->warps + worker->warp_count; warp++) {
    alive |= warp->shared.alive;
    ready |= warp->ready;
    yielded |= warp->yielded;
    meeting |= warp->shared.meeting;
    in_range |= warp->in_range;
  }
  if (!alive) return false;
  bool ranges_ended = in_range && end_ranges(worker);
  if (!yielded && (ready || ranges_ended)) return true;
  if (!yielded && (meeting || in_range)) stop_deadlock(worker);

  for (Warp *warp = worker->warps; warp < worker->warps + worker->warp_count; warp++) {
    warp->ready |= yielded ? warp->yielded : warp->shared.alive;
    warp->yielded = 0;
  }
  if (yielded) {
    spin_note_idle_round(worker);
  } else {
    accCpuRunning.count = accCpuRunning.votes;
    accCpuRunning.votes = 0;
    if (worker->grid->watch) observer->pass_barrier();
  }
  return true;
}
