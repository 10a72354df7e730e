// The order among a kernel's threads that barriers and warp calls give.
#pragma once

#include "engine/worker.h"
#include "regions.h"
#include "sites.h"

// One access by a thread, packed into a word. 0 means none.
//   bits 27-63  its stamp
//   bit 26      whether it is an atomic with the block's scope
//   bits 10-25  its site's number
//   bits 0-9    the thread's rank
typedef uint64_t Access;
enum { RANK_BITS = 10, OF_BLOCK_BIT = RANK_BITS + SITE_BITS, STAMP_SHIFT = OF_BLOCK_BIT + 1 };
_Static_assert(STAMP_SHIFT + STAMP_BITS == 64, "an access fills its word");

static inline Stamp access_stamp(Access access) { return access >> STAMP_SHIFT; }
static inline unsigned access_rank(Access access) { return access % (1 << RANK_BITS); }
static inline bool access_is_of_block(Access access) { return access >> OF_BLOCK_BIT & 1; }
static inline const Site *access_site(Access access) {
  return numbered_sites[(access >> RANK_BITS) % (1 << SITE_BITS)];
}

typedef enum { SCOPE_BLOCK, SCOPE_DEVICE, SCOPES } Scope;

// The accesses that a fence has made ready to publish: those before these stamps, of the thread
// itself, of its warp and of its block.
typedef struct {
  Stamp own, warp, block;
} Cover;

// A checked launch.
typedef struct {
  Order *order;
  Stamp grid_passed; // The last barrier of the grid.
  unsigned grid_rounds;
  struct Flags *flags; // See flags.h.
} Watch;

// This and WarpState are mostly not cleared between blocks. A stamp left by an earlier block is
// older than any access of this one, and so orders nothing.
typedef struct {
  Cover fenced[SCOPES];
  struct Knowledge *knowledge, *last_acquired;
  unsigned declared; // See accCpuCheckDeclare.
} ThreadState;

typedef struct {
  Stamp met, met_partly; // Its last call of all live lanes, and its last other one.
  Stamp fenced[SCOPES], published[SCOPES];
  // Through calls of only some lanes, lane a is ordered after all that b did before seen[a][b].
  Stamp seen[DEVICE_WARP_SIZE][DEVICE_WARP_SIZE];
  Stamp warps_seen[MAX_WARPS]; // The same for other warps, through the barriers of tiles.
} WarpState;

// Where the path through a barrier meets one that goes round it.
typedef struct {
  accCpuSite *barrier;
  unsigned passes[DEVICE_MAX_THREADS_PER_BLOCK]; // Each thread's, since the block's last barrier.
  unsigned furthest;                             // A thread with the most.
} Join;

enum { MOST_JOINS = 8 };

// What one worker is running.
typedef struct Block {
  Watch *watch;
  Order *order;
  Order *outer; // The worker's this_order before.
  uint64_t index;
  Stamp started, resumed;
  Stamp sole_since; // No other work has run since.
  Stamp barrier;    // Its last one, or its start.
  Stamp synced;     // The same, or that of a large tile.
  Stamp fenced[SCOPES], published[SCOPES];
  unsigned grid_rounds;
  bool has_knowledge;
  Region *shared; // A list of this worker's.

  accCpuSite *awaited; // The barrier that threads wait at.
  unsigned awaiting_rank, join_count;

  ThreadState threads[DEVICE_MAX_THREADS_PER_BLOCK];
  WarpState warps[MAX_WARPS];
  Join joins[MOST_JOINS];
  struct Block *next_spare;
} Block;

// NULL outside checked kernels, as when Thrust calls device code.
extern _Thread_local Block *this_block ACC_CPU_TLS;

// How an earlier access relates to the running thread's: it is ordered before it, or else how far
// apart their threads are.
typedef enum { ORDERED, OTHER_LANE, OTHER_WARP, OTHER_BLOCK, OTHER_WORK } Distance;

Distance block_distance_over_runs(const Block *block, Access earlier, unsigned rank);

static inline __attribute__((always_inline)) Distance block_distance_within(const Block *block,
                                                                            Access earlier,
                                                                            unsigned rank) {
  Stamp stamp = access_stamp(earlier);
  unsigned other = access_rank(earlier);
  if (stamp < block->barrier || other == rank) return ORDERED;
  const WarpState *warp = &block->warps[rank / DEVICE_WARP_SIZE];
  if ((other ^ rank) >= DEVICE_WARP_SIZE)
    return stamp < warp->warps_seen[other / DEVICE_WARP_SIZE] ? ORDERED : OTHER_WARP;
  if (stamp < warp->met) return ORDERED;
  bool is_seen = stamp < warp->met_partly &&
                 stamp < warp->seen[rank % DEVICE_WARP_SIZE][other % DEVICE_WARP_SIZE];
  return is_seen ? ORDERED : OTHER_LANE;
}

// The distance by barriers, warp calls and streams; flags.h deals with flags and locks. Every
// access up to `floor` is ordered. This form gives OTHER_WORK wherever the answer would need a
// search of the timeline.
static inline __attribute__((always_inline)) Distance block_distance_quickly(const Block *block,
                                                                             Access earlier,
                                                                             unsigned rank,
                                                                             Stamp floor) {
  Stamp stamp = access_stamp(earlier);
  if (stamp <= floor) return ORDERED;
  if (stamp >= block->resumed) return block_distance_within(block, earlier, rank);
  if (stamp >= block->sole_since && stamp < block->started)
    return stamp < block->watch->grid_passed ? ORDERED : OTHER_BLOCK;
  return OTHER_WORK;
}

static inline Distance block_distance(const Block *block, Access earlier, unsigned rank,
                                      Stamp floor) {
  Distance distance = block_distance_quickly(block, earlier, rank, floor);
  return distance == OTHER_WORK ? block_distance_over_runs(block, earlier, rank) : distance;
}

// The observer's events, for this_block.
void block_start(void);
void block_resume(void);
