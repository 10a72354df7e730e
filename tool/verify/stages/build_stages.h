// The stages that build the rewritten copy, and those that run its tests.
#pragma once

#include "verify/build/run.h"

// Each starts from a fresh copy, and leaves its build in place for the stages that follow.
void cuda_build_stage(Run *run);
void cpu_build_stage(Run *run);
void hip_build_stage(Run *run);

void cpu_tests_stage(Run *run);
void gpu_tests_stage(Run *run);
void hip_tests_stage(Run *run);

// For a stage that builds afresh and then tests. Each concludes the stage, and the first returns
// whether it has passed so far.
bool build_for_tests(Run *run, Backend backend);
void run_tests(Run *run, Backend backend);
