// What to do about a block that spins, waiting for something outside itself.
#pragma once

#include "worker.h"

// Called after each round in which a thread of the block yielded. In time, this lets other host
// threads run, asks for a worker for the blocks that have not started, and warns after 20 s.
void spin_note_idle_round(Worker *worker);

// Called now and then while a block goes through many barriers or warp calls. That may be work, or
// a loop in which its threads vote on whether to go on waiting.
void spin_note_long_loop(Worker *worker);

long long spin_now(void); // Nanoseconds.
