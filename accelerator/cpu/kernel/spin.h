// What to do about a block that spins, waiting for something outside itself.
#pragma once

#include "worker.h"

// Called after each round in which threads of the block only yielded.
void spin_note_idle_round(Worker *worker);

long long spin_now(void); // Nanoseconds.
