// Draws the verdict from the stages, and says in one line what was shown and what was not.
#pragma once

#include "verify/build/run.h"

// Also turns the skip of a required stage into a failure.
void summary_conclude(Run *run);
