// Which conditional branches the HIP backend compiles.
#pragma once

#include "rewriters/core/rule.h"

// Whether a test of the backend or of the architecture keeps `token` out of the build for HIP. With
// `is_rewritten`, the findings are sorted, and each test is read as they leave it.
bool hip_leaves_out(const RuleCheck *check, int token, bool is_rewritten);

// Whether `token` is kept out of every source that hipcc compiles, as it is in the #else of
// `#ifdef __NVCC__`. A host source may still compile it.
bool hipcc_leaves_out(const RuleCheck *check, int token);
