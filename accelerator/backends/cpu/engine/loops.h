// Runs a block of a kernel that the compiler has made into loops. See <acc/cpu/compiled/records.h>.
#pragma once

#include "worker.h"

// Whether this processor can run such loops.
bool loops_are_supported(void);

// Makes the worker ready for the blocks of `grid`. Returns false without memory.
bool loops_prepare(Worker *worker, const Grid *grid);

// Runs the block accCpuBlockIdx.
void loops_run_block(Worker *worker);
