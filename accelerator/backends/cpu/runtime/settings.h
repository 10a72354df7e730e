// What the environment and the machine decide, read once.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_DEVICES = 64 }; // A set of devices fits in a uint64_t.

// ACC_CPU_DEVICES, by default 1.
int settings_device_count(void);

// How many threads run blocks: ACC_CPU_THREADS, else the processors that this process may use.
int settings_thread_count(void);

// The memory that this process may use, which is what each device reports as its own.
size_t settings_total_memory(void);

// ACC_CPU_PROFILE.
bool settings_profile(void);

// The compute capability that devices report, as in 80: the one that acc-cc was told to compile
// for, else ACC_CPU_ARCH.
int settings_arch(void);
