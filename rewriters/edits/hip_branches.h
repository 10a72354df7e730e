// Which conditional branches the HIP backend compiles.
#pragma once

#include "rewriters/core/rule.h"

// Whether a test of the backend or of the architecture keeps `token` out of the build for HIP. With
// `is_rewritten`, the findings are sorted, and each test is read as they leave it.
bool hip_leaves_out(const RuleCheck *check, int token, bool is_rewritten);
