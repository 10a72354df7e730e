// Which conditional branches the HIP backend compiles.
#pragma once

#include "rewriters/core/rule.h"

// The macros by which a project knows its own HIP build. The HIP backend has them too.
#define AMD_MACROS                                                                                 \
  "__HIP__ __HIPCC__ __HIP_DEVICE_COMPILE__ __HIP_PLATFORM_AMD__ __AMDGCN__ "                      \
  "__AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__"

// Whether a test of the backend or of the architecture keeps `token` from having an effect on the
// build for HIP. With `is_rewritten`, the findings are sorted, and each test is read as they leave
// it.
bool hip_leaves_out(const RuleCheck *check, int token, bool is_rewritten);
