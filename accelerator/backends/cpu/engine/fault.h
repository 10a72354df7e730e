// How a kernel fails. Nobody could be handed the reason, so it goes to stderr, as a GPU's does.
#pragma once

#include "worker.h"

// Prints a line that names the running kernel and block, and `thread` unless it is NULL.
__attribute__((format(printf, 2, 3))) void fault_report(const uint3 *thread, const char *format,
                                                        ...);

// Ends the running kernel. Other workers stop after their current block, or when they next spin.
_Noreturn void fault_stop(accError_t error);

// From now on, a crash inside a kernel is reported with its place before it ends the process,
// and a division by zero is survived.
void fault_watch_crashes(void);
