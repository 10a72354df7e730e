// The barrier of a cooperative launch. A block holds its worker until it ends, so each block that
// waits here asks for another worker, until all have one.
#pragma once

#include "worker.h"

#include <pthread.h>

typedef struct GridBarrier {
  pthread_mutex_t lock;
  pthread_cond_t opened;
  uint64_t round, waiting; // Blocks.
  _Atomic uint64_t ended;
} GridBarrier;

#define NEW_GRID_BARRIER {.lock = PTHREAD_MUTEX_INITIALIZER, .opened = PTHREAD_COND_INITIALIZER}
