// Gives each layer the neutral names, as macros for CUDA's, so that the rewritten code reaches the
// layer's stand-ins as it did before. Another vendor's layer includes <acc/cuda_names.h>. A layer
// of stubs gets a #define for each name in use, so that its build needs no header of the interface.
#pragma once

#include "rewriters/core/rule.h"

// `checks` maps the FileUses of each checked file to its RuleCheck, with the final findings. Adds a
// finding to `findings` for each layer that has to be edited.
void layer_names_add(GHashTable *checks, GPtrArray *findings);
