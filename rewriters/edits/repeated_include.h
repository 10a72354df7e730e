// Several of CUDA's headers have one replacement, which a file should include once.
#pragma once

#include "rewriters/core/rule.h"

// Removes each include that the rewrite would make a repeat of an earlier one. Call it after all
// the file's other edits have been made.
void repeated_includes_remove(const RuleCheck *check);
