// Fills of memory with one value.
#pragma once

#include "command.h"

// What the program asked for, given a fill's command.
struct accMemsetParams fill_describe(const accCpuCommand *command);
