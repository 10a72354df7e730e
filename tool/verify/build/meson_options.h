// Reads a Meson build folder, to set up the scratch copy as the user has.
#pragma once

#include "verify/sandbox/scratch.h"

// The command that sets up `destination` like `build_folder`, which may be NULL: with the same
// compilers, options and machine files, and with their paths led to the copy.
GStrv meson_setup_command(const char *build_folder, const Scratch *scratch,
                          const char *destination);
