// Keeps comments such as `#endif // __CUDA_ARCH__ >= 700` in step with the test that they repeat.
#pragma once

#include "rewriters/core/rule.h"

// Gives each finding that renames a macro in a test the edits that do the same in the comments on
// the #elif, #else and #endif lines of that conditional.
void closing_comments_update(const RuleCheck *check);
