// nvcc's dependency files. It names their targets and their places by rules of its own, so both
// are spelled out for the host compiler.
#pragma once

#include "database/nvcc_command.h"

// Whether dependencies_add_options takes care of this argument.
bool dependencies_cover(const NvccArgument *argument);
// Adds the host compiler's options for the dependencies of `source`, if `command` asks for them.
void dependencies_add_options(const GArray *command, const char *source, GStrvBuilder *words);
