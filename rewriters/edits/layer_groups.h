// Cooperative groups in code that a project also builds for another vendor. HIP and MUSA have them
// in a namespace of CUDA's name, so they can be rewritten there too:
//
//   #ifdef USE_MUSA
//   #include <musa_runtime.h>
//   #define ACC_OWN_RUNTIME             // Added: <acc/groups.h> is now <cooperative_groups.h>
//   alone. #endif #include <acc/groups.h>             // Was <cooperative_groups.h>. #include
//   <acc/cuda_namespaces.h>    // Added: acc::groups, wherever the original came from.
#pragma once

#include "rewriters/core/rule.h"
#include "scan/classify/layers.h"

#define OWN_RUNTIME_MACRO "ACC_OWN_RUNTIME"

// Whether `finding` is an include of the groups' headers, or a use of their namespace.
bool finding_is_of_groups(const Finding *finding);

// Why `finding`, which is of the groups, would break the builds of `layer`; or NULL.
const char *layer_groups_obstacle(const RuleCheck *check, const Finding *finding,
                                  const Layer *layer);
