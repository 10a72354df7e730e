// ACC_CPU_PROFILE: each kernel's launches, time and engine, on stderr at exit.
#pragma once

#include "worker.h"

// Counts a grid that has ended.
void profile_note(const Grid *grid, long long nanoseconds);
