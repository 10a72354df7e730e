// The first stage: scans the rewritten copy as the user's tree was scanned.
#pragma once

#include "verify/build/run.h"

// Also fills `run->manual`.
void rescan_stage(Run *run);
