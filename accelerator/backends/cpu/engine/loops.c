// The compiler cuts a kernel at each barrier and warp call. Each cut is a "place", with a function
// that runs a set of threads up to their next place.
//
// Where the compiler proved that all threads go on to the same place, that function returns it, and
// it runs next. Otherwise each thread notes its own next place, and the rules are those of the
// fibers: when no thread is ready, work out which waits are over, and run the threads that this
// frees, one place at a time.
#include "loops.h"

#include "deadlock.h"
#include "exchange.h"
#include "spin.h"

#include <string.h>

enum { PLACES_PER_LOOK = 4096, ALIGNMENT = 128, STRIDE_PADDING = 16 };

// Sets of lanes. A live lane that is in none of the others waits for the whole block.
typedef struct {
  unsigned alive, ready, meeting, converging, in_range;
} Lanes;

typedef struct {
  accCpuFrame frame;
  const accCpuPlace *places;
  unsigned threads, warp_count;
  Lanes warps[MAX_WARPS];
  unsigned ready_warps, moved_warps; // One bit a warp. A moved one has run since it was sorted.
  unsigned whole_row_count;
  accCpuRow flat_row, whole_rows[accCpuMostThreads], chosen_rows[accCpuMostThreads];
} Loops;

static unsigned first_of(unsigned set) { return (unsigned)__builtin_ctz(set); }
static size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }
static unsigned first_bits(unsigned count) { return count >= 32 ? ~0U : (1U << count) - 1; }

// The first lane after `first` that is not in `lanes`, or 32.
static unsigned end_of_run(unsigned lanes, unsigned first) {
  return (unsigned)__builtin_ctzll(~((unsigned long long)lanes | first_bits(first)));
}

static bool is_warp_call(const accCpuPlace *place) { return place->wait >= accCpuWaitMeet; }

bool loops_are_supported(void) {
#ifdef __x86_64__
  // Every processor with these has the rest of x86-64-v3.
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

bool loops_prepare(Worker *worker, const Grid *grid) {
  const accCpuKernel *kernel = grid->kernel;
  // The padding keeps the slots' arrays out of each other's cache sets.
  size_t stride = round_up(grid->block_threads, DEVICE_WARP_SIZE) + STRIDE_PADDING;
  size_t scalars = round_up(sizeof(Loops), ALIGNMENT);
  size_t slots = scalars + round_up(kernel->scalarBytes, ALIGNMENT);
  if (!room_reserve(&worker->loops, slots + kernel->slotBytes * stride)) return false;

  Loops *loops = (Loops *)worker->loops.start;
  accCpuFrame *frame = &loops->frame;
  dim3 block = grid->launch->block, blocks = grid->launch->grid;
  frame->arguments = grid->launch->body;
  frame->staticShared = worker->static_shared.start + kernel->module->sharedOffset;
  frame->dynamicShared = worker->dynamic_shared;
  frame->scalars = worker->loops.start + scalars;
  frame->slots = worker->loops.start + slots;
  frame->slotStride = (unsigned)stride;
  frame->blockShape = (uint3){block.x, block.y, block.z};
  frame->gridShape = (uint3){blocks.x, blocks.y, blocks.z};
  loops->places = kernel->places;
  loops->threads = grid->block_threads;
  loops->warp_count = (loops->threads + DEVICE_WARP_SIZE - 1) / DEVICE_WARP_SIZE;
  unsigned row = 0;
  for (unsigned z = 0; z < block.z; z++)
    for (unsigned y = 0; y < block.y; y++, row++)
      loops->whole_rows[row] = (accCpuRow){0, block.x, y, z, row * block.x};
  loops->whole_row_count = row;
  loops->flat_row = (accCpuRow){.endX = loops->threads};
  return true;
}

// ---- Choosing the threads to run ----

static void choose_all(Loops *loops, const accCpuPlace *place) {
  loops->frame.rows = place->flat ? &loops->flat_row : loops->whole_rows;
  loops->frame.rowCount = place->flat ? 1 : loops->whole_row_count;
}

// Adds the threads of ranks [first, end) to the rows to run. They come after those already chosen.
// `*whole` walks through the block's whole rows.
static void choose_ranks(Loops *loops, const accCpuRow **whole, unsigned first, unsigned end) {
  accCpuFrame *frame = &loops->frame;
  while (first < end) {
    while (first >= (*whole)->rankOfRow + (*whole)->endX) ++*whole;
    accCpuRow row = **whole;
    row.firstX = first - row.rankOfRow;
    if (end - row.rankOfRow < row.endX) row.endX = end - row.rankOfRow;
    first = row.rankOfRow + row.endX;
    accCpuRow *last = frame->rowCount ? &loops->chosen_rows[frame->rowCount - 1] : NULL;
    if (last && last->rankOfRow == row.rankOfRow && last->endX == row.firstX)
      last->endX = row.endX;
    else
      loops->chosen_rows[frame->rowCount++] = row;
  }
}

static unsigned lanes_at(const Loops *loops, unsigned warp, unsigned place) {
  return exchange_lanes_with(&loops->frame.places[(size_t)warp * DEVICE_WARP_SIZE], place);
}

static unsigned place_of(const Loops *loops, unsigned warp, unsigned lanes) {
  return loops->frame.places[warp * DEVICE_WARP_SIZE + first_of(lanes)];
}

// Chooses the first ready thread and all other ready ones at its place, which it returns.
static unsigned choose_ready(Loops *loops) {
  unsigned first_warp = first_of(loops->ready_warps);
  unsigned place = place_of(loops, first_warp, loops->warps[first_warp].ready);
  const accCpuRow *whole = loops->whole_rows;
  loops->frame.rows = loops->chosen_rows;
  loops->frame.rowCount = 0;
  for (unsigned warps = loops->ready_warps; warps; warps &= warps - 1) {
    unsigned warp = first_of(warps), base = warp * DEVICE_WARP_SIZE;
    unsigned lanes = loops->warps[warp].ready & lanes_at(loops, warp, place);
    loops->warps[warp].ready &= ~lanes;
    if (!loops->warps[warp].ready) loops->ready_warps &= ~(1U << warp);
    if (lanes) loops->moved_warps |= 1U << warp;
    while (lanes) {
      unsigned first = first_of(lanes), end = end_of_run(lanes, first);
      choose_ranks(loops, &whole, base + first, base + end);
      lanes &= ~first_bits(end);
    }
  }
  return place;
}

// ---- Ending waits ----

// Finds out what each lane of the warp waits for.
static void sort_lanes(Loops *loops, unsigned warp) {
  Lanes sorted = {.alive = loops->warps[warp].alive};
  for (unsigned rest = sorted.alive; rest;) {
    unsigned place = place_of(loops, warp, rest), lanes = rest & lanes_at(loops, warp, place);
    rest &= ~lanes;
    if (place == accCpuReturned) {
      sorted.alive &= ~lanes;
      continue;
    }
    accCpuWaitKind wait = loops->places[place].wait;
    bool waits_for_block = loops->places[place].together || wait <= accCpuWaitCount;
    if (waits_for_block) continue;
    if (wait == accCpuWaitRange)
      sorted.in_range |= lanes;
    else if (wait == accCpuWaitConverge)
      sorted.converging |= lanes;
    else
      sorted.meeting |= lanes;
  }
  loops->warps[warp] = sorted;
}

static void release(Loops *loops, unsigned warp, unsigned lanes) {
  for (unsigned rest = lanes; rest;) {
    unsigned place = place_of(loops, warp, rest), here = rest & lanes_at(loops, warp, place);
    if (is_warp_call(&loops->places[place]))
      exchange_complete(&loops->frame, &loops->places[place], warp * DEVICE_WARP_SIZE, here, lanes);
    rest &= ~here;
  }
  loops->warps[warp].ready = lanes;
  if (lanes) loops->ready_warps |= 1U << warp;
}

static unsigned lanes_in_complete_meetings(const Loops *loops, unsigned warp) {
  const unsigned *masks = &loops->frame.masks[(size_t)warp * DEVICE_WARP_SIZE];
  const Lanes *lanes = &loops->warps[warp];
  unsigned complete = 0;
  for (unsigned rest = lanes->meeting; rest;) {
    unsigned mask = masks[first_of(rest)], came = exchange_lanes_with(masks, mask) & lanes->meeting;
    if (!(mask & lanes->alive & ~came)) complete |= came;
    rest &= ~came;
  }
  return complete;
}

static unsigned earliest_converging_lanes(const Loops *loops, unsigned warp) {
  unsigned earliest = accCpuReturned, lanes = 0;
  for (unsigned rest = loops->warps[warp].converging; rest;) {
    unsigned place = place_of(loops, warp, rest), here = rest & lanes_at(loops, warp, place);
    if (place < earliest) {
      earliest = place;
      lanes = here;
    }
    rest &= ~here;
  }
  return lanes;
}

// Releases the tile that thread `caller` waits for, if all of its live threads wait for it too.
// Such a range of ranks is made of whole warps.
static void release_range(Loops *loops, unsigned caller) {
  const accCpuFrame *frame = &loops->frame;
  unsigned first = frame->offersLow[caller], count = frame->offersHigh[caller];
  unsigned end = first + count < loops->threads ? first + count : loops->threads;
  for (unsigned rank = first; rank < end; rank += DEVICE_WARP_SIZE) {
    const Lanes *lanes = &loops->warps[rank / DEVICE_WARP_SIZE];
    unsigned same = exchange_lanes_with(frame->offersLow + rank, first) &
                    exchange_lanes_with(frame->offersHigh + rank, count);
    if (lanes->alive & ~(lanes->in_range & same)) return;
  }
  for (unsigned warp = first / DEVICE_WARP_SIZE; warp * DEVICE_WARP_SIZE < end; warp++)
    release(loops, warp, loops->warps[warp].alive);
}

_Noreturn static void stop_deadlock(const Loops *loops, unsigned warp) {
  const Lanes *lanes = &loops->warps[warp];
  unsigned base = warp * DEVICE_WARP_SIZE;
  if (!lanes->meeting) deadlock_in_range(base + first_of(lanes->in_range));
  unsigned caller = base + first_of(lanes->meeting), mask = loops->frame.masks[caller];
  unsigned came = exchange_lanes_with(loops->frame.masks + base, mask) & lanes->meeting;
  unsigned absent = first_of(mask & lanes->alive & ~came);
  deadlock_in_warp_call(caller, mask, base + absent,
                        lanes->meeting >> absent & 1    ? WAITS_IN_WARP_CALL
                        : lanes->in_range >> absent & 1 ? WAITS_FOR_RANGE
                                                        : WAITS_AT_BARRIER);
}

static void count_votes(Loops *loops) {
  accCpuFrame *frame = &loops->frame;
  unsigned count = 0;
  for (unsigned warp = 0; warp < loops->warp_count; warp++) {
    unsigned no = exchange_lanes_with(&frame->offersLow[(size_t)warp * DEVICE_WARP_SIZE], 0);
    count += (unsigned)__builtin_popcount(loops->warps[warp].alive & ~no);
  }
  frame->resultsLow[0] = count;
}

static void release_barrier(Loops *loops) {
  bool counts = false;
  for (unsigned warp = 0; warp < loops->warp_count; warp++) {
    const Lanes *lanes = &loops->warps[warp];
    if (lanes->meeting | lanes->in_range) stop_deadlock(loops, warp);
    if (lanes->alive)
      counts |= loops->places[place_of(loops, warp, lanes->alive)].wait == accCpuWaitCount;
    release(loops, warp, lanes->alive);
  }
  if (counts) count_votes(loops);
}

// Makes some threads ready, unless all have returned.
static void end_waits(Loops *loops) {
  for (unsigned warps = loops->moved_warps; warps; warps &= warps - 1) {
    unsigned warp = first_of(warps);
    sort_lanes(loops, warp);
    unsigned lanes = lanes_in_complete_meetings(loops, warp);
    release(loops, warp, lanes ? lanes : earliest_converging_lanes(loops, warp));
  }
  loops->moved_warps = 0;
  for (unsigned warp = 0; warp < loops->warp_count && !loops->ready_warps; warp++)
    if (loops->warps[warp].in_range)
      release_range(loops, warp * DEVICE_WARP_SIZE + first_of(loops->warps[warp].in_range));
  if (!loops->ready_warps) release_barrier(loops);
}

// Ends the wait at a place that all live threads reached together. The rows that were chosen to run
// stay the same.
static void end_wait_of_all(Loops *loops, const accCpuPlace *place) {
  if (place->wait == accCpuWaitCount) count_votes(loops);
  unsigned warp = 0;
  if (place->wait == accCpuWaitShuffle && place->wholeWarp) {
    while (warp < loops->warp_count && loops->warps[warp].alive == ~0U) warp++;
    exchange_shuffle_whole_warps(&loops->frame, place, warp * DEVICE_WARP_SIZE);
  }
  for (; is_warp_call(place) && warp < loops->warp_count; warp++) {
    unsigned alive = loops->warps[warp].alive;
    if (alive) exchange_complete(&loops->frame, place, warp * DEVICE_WARP_SIZE, alive, alive);
  }
}

void loops_run_block(Worker *worker) {
  Loops *loops = (Loops *)worker->loops.start;
  loops->frame.blockIndex = accCpuBlockIdx;
  choose_all(loops, &loops->places[0]);
  unsigned place = loops->places[0].run(&loops->frame);
  if (place == accCpuReturned) return;

  for (unsigned warp = 0; warp < loops->warp_count; warp++)
    loops->warps[warp].alive = first_bits(loops->threads - warp * DEVICE_WARP_SIZE);
  loops->ready_warps = 0;
  loops->moved_warps = first_bits(loops->warp_count);
  worker->looping_since = 0;
  worker->polled = false;
  for (unsigned count = 1; place != accCpuReturned; count++) {
    if (place == accCpuDiverged) {
      if (!loops->ready_warps) end_waits(loops);
      if (!loops->ready_warps) return;
      place = choose_ready(loops);
    } else {
      end_wait_of_all(loops, &loops->places[place]);
      if (loops->frame.rows != loops->chosen_rows) choose_all(loops, &loops->places[place]);
    }
    worker->progress++;
    if (count % PLACES_PER_LOOK == 0) spin_note_long_loop(worker);
    place = loops->places[place].run(&loops->frame);
  }
}
