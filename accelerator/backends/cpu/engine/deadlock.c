#include "deadlock.h"

#include "fault.h"

static uint3 index_of_rank(unsigned rank) {
  dim3 shape = accCpuBlockDim;
  return (uint3){rank % shape.x, rank / shape.x % shape.y, rank / shape.x / shape.y};
}

void deadlock_in_warp_call(unsigned caller, unsigned mask, unsigned absent,
                           WaitingPlace place_of_absent) {
  static const char *const places[] = {[WAITS_IN_WARP_CALL] = "in a warp call with another mask",
                                       [WAITS_FOR_RANGE] = "for another group",
                                       [WAITS_AT_BARRIER] = "at the block's barrier"};
  uint3 thread = index_of_rank(caller), other = index_of_rank(absent);
  fault_report(&thread,
               "deadlock: a warp call with mask 0x%08x needs thread (%u,%u,%u), which waits %s; "
               "every lane in the mask must make the call",
               mask, other.x, other.y, other.z, places[place_of_absent]);
  fault_stop(accErrorLaunchFailure);
}

void deadlock_in_range(unsigned caller) {
  uint3 thread = index_of_rank(caller);
  fault_report(&thread, "deadlock: a tile's barrier needs threads that wait elsewhere; every "
                        "thread of the tile must reach it");
  fault_stop(accErrorLaunchFailure);
}
