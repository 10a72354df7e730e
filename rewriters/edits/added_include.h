// Adds the includes that a file's rewritten uses need, where the file has none that serves.
#pragma once

#include "rewriters/edits/needs.h"

// `check` holds the final findings of one file, sorted, and `needs` what they need.
void added_include_attach(RuleCheck *check, const GArray *needs);
