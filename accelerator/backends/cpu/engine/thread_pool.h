// The threads that help to run grids. All host threads share them.
#pragma once

#include "worker.h"

// Runs the whole grid, on the calling thread's `worker` and on those of the pool that are free.
void thread_pool_run(Grid *grid, Worker *worker);
