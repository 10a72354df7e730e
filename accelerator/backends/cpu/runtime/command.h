// What the rest of libacc_cpu needs beside <acc/cpu/command.h>.
#pragma once

#include <acc/cpu/command.h>

#include <stdbool.h>

// Gives a command its operands, in an initializer.
#define OPERANDS(object) .operands = &(object), .operandBytes = sizeof(object)

// The operands of the commands that name an event.
typedef struct {
  accEvent_t event;
  bool is_external; // In a capture it is a node of its own, and no edge between others.
  bool was_recorded;
} EventOperands;

// What takes a thread's commands in place of any stream: a running kernel, or a graph's new node.
typedef struct {
  accError_t (*take)(const accCpuCommand *command, void *data);
  void *data;
} Sink;

// Sets the calling thread's sink, which may be all zero. Returns the one before.
Sink command_divert(Sink sink);
bool command_is_diverted(void);

// Whether the calling thread is running a command. Any command that it submits then counts as part
// of that one.
bool command_is_running(void);

// Whether a command that the calling thread submits now would go to a sink or an interceptor.
bool command_is_intercepted(void);

// Gives a command whose device is set to the sink or the interceptor, or else runs it.
accError_t command_dispatch(const accCpuCommand *command);

// Runs the command now, through the checker if that is on.
accError_t command_run(const accCpuCommand *command);
