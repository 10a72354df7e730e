// Copies between any two kinds of memory.
#pragma once

#include "command.h"

// What the program asked for, given a copy's command.
struct accMemcpy3DParms copy_describe(const accCpuCommand *command);
// False for a kept copy whose memory is gone.
bool copy_is_live(const accCpuCommand *command);
// Whether the command is a copy that on a GPU may return once its source is in a staging buffer.
bool copy_is_only_staged(const accCpuCommand *command);
