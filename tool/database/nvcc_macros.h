// The macros that nvcc's options define, as `nvcc -dryrun` shows them.
#pragma once

#include "database/nvcc_command.h"

typedef enum {
  NVCC_MACROS_ORIGINAL, // As nvcc names them.
  NVCC_MACROS_NEUTRAL,  // As rewritten code tests them: see <acc/target.h>.
} NvccMacroNames;

// Adds a -D option for each macro that `command` defines in a source of this kind.
void nvcc_macros_add(const GArray *command, bool is_kernel_source, NvccMacroNames names,
                     GStrvBuilder *words);
