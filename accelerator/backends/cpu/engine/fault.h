// Reports a kernel's failure. The API can return only an error code, so the reason goes to stderr,
// as on a GPU.
#pragma once

#include "worker.h"

// A message names the running kernel and block, and `thread` unless it is NULL. It also goes to the
// file that ACC_CPU_FAULT_LOG names, so that a fault is seen whatever the program does next.
__attribute__((format(printf, 2, 3))) void fault_report(const uint3 *thread, const char *format,
                                                        ...);

// The same for something after which the kernel goes on. It is not logged.
__attribute__((format(printf, 2, 3))) void fault_warn(const uint3 *thread, const char *format, ...);

// Reports why no block of the launch can start.
void fault_report_start(const accCpuLaunch *launch, const char *reason);

// Ends the running kernel. Other workers stop after their current block, or when they next spin.
_Noreturn void fault_stop(accError_t error);

// Call it before the first kernel. From then on, a crash inside a kernel is reported with its place
// before it ends the process, and a division by zero is survived.
void fault_watch_crashes(void);

// Like fault_watch_crashes, but also puts our SIGSEGV handler back in front of any that the program
// has installed since.
void fault_reclaim_crashes(void);
