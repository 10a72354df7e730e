// Stops a block whose threads can never go on, in the same words on fibers and in loops.
#pragma once

#include "worker.h"

typedef enum { WAITS_IN_WARP_CALL, WAITS_FOR_RANGE, WAITS_AT_BARRIER } WaitingPlace;

// The warp call of the thread of rank `caller` needs that of rank `absent`.
_Noreturn void deadlock_in_warp_call(unsigned caller, unsigned mask, unsigned absent,
                                     WaitingPlace place_of_absent);
_Noreturn void deadlock_in_range(unsigned caller);
