#include "waits.h"

#include "block.h"
#include "flags.h"

// A common pattern is that every thread fences, all meet at a barrier, and one of them sets a flag.
// That flag must cover them all. So a wait that follows a fence makes all accesses up to now
// "published", and any later release by one of its threads covers those.
static void publish(const Stamp *fenced, Stamp *published, Stamp last_wait) {
  for (int scope = 0; scope < SCOPES; scope++)
    if (fenced[scope] > last_wait) published[scope] = now;
}

// For a warp call of only some of the live lanes. Each of them is then ordered after all that any
// of them was ordered after.
static void meet_partly(WarpState *warp, unsigned lanes) {
  Stamp seen[DEVICE_WARP_SIZE] = {0};
  for (unsigned rest = lanes; rest; rest &= rest - 1) {
    const Stamp *own = warp->seen[__builtin_ctz(rest)];
    for (unsigned other = 0; other < DEVICE_WARP_SIZE; other++)
      seen[other] = own[other] > seen[other] ? own[other] : seen[other];
    seen[__builtin_ctz(rest)] = now;
  }
  for (unsigned rest = lanes; rest; rest &= rest - 1)
    __builtin_memcpy(warp->seen[__builtin_ctz(rest)], seen, sizeof seen);
  warp->met_partly = now;
}

void waits_pass_meeting(unsigned index, unsigned lanes, bool has_all_live_lanes) {
  Block *block = this_block;
  WarpState *warp = &block->warps[index];
  tick();
  publish(warp->fenced, warp->published, warp->met > block->barrier ? warp->met : block->barrier);
  if (has_all_live_lanes)
    warp->met = now;
  else
    meet_partly(warp, lanes);
  if (block->has_knowledge) flags_share_among_lanes(block, index, lanes);
}

void waits_pass_range(unsigned first_rank, unsigned end_rank) {
  Block *block = this_block;
  block->synced = tick();
  publish(block->fenced, block->published, block->barrier);
  for (unsigned rank = first_rank; rank < end_rank; rank += DEVICE_WARP_SIZE) {
    WarpState *warp = &block->warps[rank / DEVICE_WARP_SIZE];
    warp->met = now;
    for (unsigned other = first_rank; other < end_rank; other += DEVICE_WARP_SIZE)
      warp->warps_seen[other / DEVICE_WARP_SIZE] = now;
  }
  if (block->has_knowledge) flags_share_among_ranks(block, first_rank, end_rank);
}

void waits_pass_barrier(void) {
  Block *block = this_block;
  tick();
  publish(block->fenced, block->published, block->barrier);
  block->barrier = block->synced = now;
  if (block->has_knowledge) flags_share_among_ranks(block, 0, this_worker->grid->block_threads);
}

// Every block calls this, and the first to do so in each round stamps the barrier. All the others
// are still waiting then.
void waits_pass_grid_barrier(void) {
  Watch *watch = this_block->watch;
  if (++this_block->grid_rounds <= watch->grid_rounds) return;
  watch->grid_rounds++;
  watch->grid_passed = tick();
}
