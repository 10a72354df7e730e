// Keeps edits out of the parts of a template that are not C.
#pragma once

#include "rewriters/core/rule.h"

// In a template, makes manual each of the file's findings whose rewrite could cut a placeholder, or
// land under a condition of the template's own.
void placeholders_check(RuleCheck *check);
