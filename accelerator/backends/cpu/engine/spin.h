// What to do about a block that spins, waiting for something outside itself.
#pragma once

#include "worker.h"

// Called after each round in which threads of the block yielded.
void spin_note_idle_round(Worker *worker);

// Called now and then while a block goes through many barriers or warp calls. That may be work, or
// a loop in which its threads vote on whether to go on waiting.
void spin_note_long_loop(Worker *worker);

long long spin_now(void); // Nanoseconds.
