// The checker runs one thing at a time, so one counter can stamp every event: a command's start, a
// block's start, a barrier, a fence. The timeline says what was running at a stamp.
#pragma once

#include "trace.h"

#include <acc/cpu/command.h>

#include <stdint.h>

typedef uint64_t Stamp;
enum { STAMP_BITS = 37 };

static inline Stamp later(Stamp a, Stamp b) { return a > b ? a : b; }

// A command that uses memory.
typedef struct {
  accCpuCommandKind kind;
  Trace *trace;
  char *kernel; // For a launch, as are the next three.
  dim3 grid, block;
  bool has_fenced; // So its atomics may tell other kernels, or the host, that it has done its part.
  unsigned chain;  // See order.h.
  Stamp start;
  unsigned holders;
} Work;

#define UNKNOWN_BLOCK UINT64_MAX

// A stretch of time in which nothing else ran.
typedef struct {
  Stamp start;
  Work *work;
  uint64_t block;
} Run;

extern __attribute__((visibility("hidden"))) Stamp now;

// Moves `now` on, and returns it.
Stamp tick(void);

void work_release(Work *work);

// Starts a run, and returns the stamp since which all runs have been of this work.
Stamp timeline_start_run(Work *work, uint64_t block);
// NULL if the run has been forgotten. The result lasts until the timeline changes.
const Run *timeline_find(Stamp stamp);
// Forgets what ended by `floor`, and the details of the rest if there are many. No work may be
// running.
void timeline_forget(Stamp floor);
