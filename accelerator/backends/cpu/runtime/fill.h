// Fills of memory with one value.
#pragma once

#include "command.h"

// What the program asked for, given a fill's command.
struct accMemsetParams fill_describe(const accCpuCommand *command);
// False for a kept fill whose memory is gone.
bool fill_is_live(const accCpuCommand *command);
