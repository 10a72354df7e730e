// Reads a build folder's CMakeCache.txt, to configure the scratch copy as the user has.
#pragma once

#include "verify/sandbox/scratch.h"

// NULL if there is no such cache or entry, or the value is empty. `build_folder` may be NULL.
char *cmake_cache_value(const char *build_folder, const char *name);

// A script for `cmake -C` that sets the user's options, with paths led to the copy. For the CPU it
// leaves out those that name a path in `toolkit`, which is a real path or NULL.
char *cmake_cache_script(const char *build_folder, const Scratch *scratch, bool for_cuda,
                         const char *toolkit);
