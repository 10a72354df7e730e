// Leaves alone what cannot be rewritten without changing another build of the project.
#pragma once

#include "rewriters/core/rule.h"

// Makes such findings manual, with the reason. They keep their rules, which baselines record.
void other_builds_check(RuleCheck *check);
