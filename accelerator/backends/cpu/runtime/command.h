// What the rest of libacc_cpu needs beside <acc/cpu/command.h>.
#pragma once

#include <acc/cpu/command.h>

#include <stdbool.h>

// Gives a command its operands, in an initializer.
#define OPERANDS(object) .operands = &(object), .operandBytes = sizeof(object)

// Whether a command that the calling thread submits now would go to an interceptor.
bool command_is_intercepted(void);

// For a thread that only ever does parts of other threads' commands.
void command_mark_helper_thread(void);
