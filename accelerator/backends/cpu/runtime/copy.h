// Copies between any two kinds of memory.
#pragma once

#include "command.h"

// What the program asked for, given a copy's command.
struct accMemcpy3DParms copy_describe(const accCpuCommand *command);
// False for a kept copy whose memory is gone.
bool copy_is_live(const accCpuCommand *command);
