// Adds the include that a file's rewritten uses need, where the file has none that serves.
#pragma once

#include "rewriters/core/rule.h"

// `check` holds the final findings of one file, sorted.
void added_include_attach(RuleCheck *check);
