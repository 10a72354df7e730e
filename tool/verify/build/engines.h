// The CPU's two engines can give different results. A build may choose one itself, and may hide the
// note of a fallback, so acc-cc and the CPU backend list in a file what they really did.
#pragma once

#include "verify/build/run.h"

// From here on, the commands list the sources that they build and the kernels that they start.
void engines_start(Run *run);
// Gives the stage those sources and kernels.
void engines_finish(Run *run);
