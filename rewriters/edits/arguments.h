// Reorders and adds the arguments of a call, as a policy's `arguments` says.
#pragma once

#include "rewriters/core/rule.h"

// Why the arguments of `use` cannot be rearranged, or NULL.
const char *arguments_obstacle(const RuleCheck *check, const NameUse *use);

// Adds the edits to the findings of `rule` in `check`, which are final. An argument that moves
// takes the edits inside it along.
void arguments_rearrange(RuleCheck *check, const Rule *rule);
