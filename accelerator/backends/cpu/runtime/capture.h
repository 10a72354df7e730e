// Stream capture: a captured stream's commands become the nodes of a graph, and do not run.
#pragma once

#include "command.h"
#include "stream_table.h"

// Whether any thread has a capture.
bool capture_is_under_way(void);
bool capture_has_stream(accStream_t stream);

// Returns true, with the result in `*error`, if a capture records or refuses the command.
bool capture_take(const accCpuCommand *command, const Stream *stream, accError_t *error);

// For a call such as accMalloc, whose work a graph would not repeat. It fails, and spoils the
// captures, if their modes and the thread's own forbid that.
accError_t capture_check_unsafe_call(void);

// For a stream that is destroyed, and a device that is reset.
void capture_forget_stream(const Stream *stream);
void capture_restore(int device);
