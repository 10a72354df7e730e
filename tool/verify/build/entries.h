// Compile commands for the copy, where no build system gives them: the database's entries, or
// without a database one for each scanned source.
#pragma once

#include "verify/build/run.h"

// A list of Job. Whichever compiler an entry names, CUDA sources go to "nvcc".
GPtrArray *entries_as_jobs(const Run *run);
