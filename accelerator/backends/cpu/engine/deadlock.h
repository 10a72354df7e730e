// Stops a block whose threads can never go on, in the same words on fibers and in loops.
#pragma once

#include "worker.h"

typedef enum { WAITS_IN_WARP_CALL, WAITS_FOR_RANGE, WAITS_AT_BARRIER } WaitingPlace;

// Thread `caller` is in a warp call whose `mask` names thread `absent`, which waits elsewhere. Both
// are ranks: linear indices within the block.
_Noreturn void deadlock_in_warp_call(unsigned caller, unsigned mask, unsigned absent,
                                     WaitingPlace place_of_absent);
// Thread `caller` waits at the barrier of a tile, some of whose threads wait elsewhere.
_Noreturn void deadlock_in_range(unsigned caller);
