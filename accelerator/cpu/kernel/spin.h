// What to do about a block that spins, waiting for something outside itself.
#pragma once

#include "worker.h"

// Called after each round in which threads yielded, and each turn that a warp spent polling.
void spin_note_idle_round(Worker *worker);

long long spin_now(void); // Nanoseconds.
