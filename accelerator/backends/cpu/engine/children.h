// Work that a kernel enqueues runs after its grid, in the order of its calls. That is one of the
// orders that CUDA allows.
#pragma once

#include "command.h"
#include "worker.h"

// The sink for the threads of `grid`.
Sink children_sink(Grid *grid);

// Runs them, unless or until a fault disables the device, and frees them.
void children_finish(Grid *grid);
