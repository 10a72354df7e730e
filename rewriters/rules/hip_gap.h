// The parts of the rule hip-gap that others call.
#pragma once

#include "rewriters/core/rule.h"

// The words, beside the gaps' own names, for which the rule must see a file.
extern const char hip_gap_triggers[];

// For sorted findings: removes this rule's from the branches that the rewrite closes to HIP.
void hip_gap_drop_unreached(RuleCheck *check);
