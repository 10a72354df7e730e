// One worker's share of a grid: it claims blocks and runs them until none is left.
#pragma once

#include "worker.h"

// Any number of workers may call this at once for the same grid. A failure sets the grid's `fault`.
void grid_work(Grid *grid, Worker *worker);
