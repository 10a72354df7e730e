// A build that passes may not have compiled the rewritten code at all: it may be switched off by
// default.
#pragma once

#include "verify/build/run.h"

// Why the build in `run->records` has shown nothing about the rewritten code, or NULL. `opened`
// says for each change whether the build read its file, and may be NULL. Adds details to the stage.
char *coverage_why_nothing_shown(Run *run, const bool *opened);
