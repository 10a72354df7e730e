// The stage cpu-checks: builds the rewritten project with the checker, and runs its tests.
#pragma once

#include "verify/build/run.h"

void cpu_checks_stage(Run *run);
