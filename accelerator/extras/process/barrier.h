// The meeting of several processes. The build picks barrier_mpi.c or barrier_none.c.
#pragma once

#include "launcher.h"

#include <acc/runtime.h>

// On failure, *why is a constant line for the user.
accError_t barrier_wait(const ProcessPlace *place, const char **why);
// After a wait that has succeeded: gives every process the main one's bytes.
accError_t barrier_share(const ProcessPlace *place, void *data, int bytes, const char **why);
