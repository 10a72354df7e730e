// Work that a kernel enqueues runs after its grid, in the order of its calls. That is one of the
// orders that CUDA allows.
#pragma once

#include "command.h"
#include "worker.h"

// Takes the commands that the threads of `grid` submit.
Sink children_sink(Grid *grid);

// Runs the grid's commands and frees them. Once a fault has disabled the device, the rest are only
// freed.
void children_finish(Grid *grid);
