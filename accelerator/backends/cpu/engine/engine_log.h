// Lists each kernel that starts, and the engine that it was built for, in the file that
// ACC_CPU_ENGINE_LOG names. docs/cpu-backend.md gives the format.
#pragma once

#include "worker.h"

// For a grid that is about to run, since the process may not live to its end.
void engine_log_note(const Grid *grid);
