// Reads a build folder's CMakeCache.txt, to configure the scratch copy as the user has.
#pragma once

#include "locate/backend.h"
#include "locate/toolkit.h"
#include "verify/sandbox/scratch.h"

// NULL if there is no such cache or entry, or the value is empty. `build_folder` may be NULL.
char *cmake_cache_value(const char *build_folder, const char *name);

// A script for `cmake -C` that sets the user's options, with paths led to the copy, and to the
// toolkit that `backend` builds with. `toolkit` is the real one, or NULL.
char *cmake_cache_script(const char *build_folder, const Scratch *scratch, Backend backend,
                         const Toolkit *toolkit);
