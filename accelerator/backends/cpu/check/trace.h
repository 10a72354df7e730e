// Places in the program's sources. One in host code is first only a trace of the stack, since
// finding its line takes another process.
#pragma once

#include <stdbool.h>

// There is one object for each, so that they compare by address. None is ever freed.
typedef struct {
  const char *file;
  unsigned line, column;
} Place;
typedef struct Trace Trace;

const Place *place_at(const char *file, unsigned line, unsigned column);

// The calling thread's stack.
Trace *trace_here(void);
// For device code, which knows its place.
Trace *trace_at(const Place *place);

// The innermost call in the program's own code. Without a line for any, it names the binary.
const Place *trace_place(Trace *trace);
// Whether Thrust is among the callers.
bool trace_is_in_thrust(Trace *trace);
