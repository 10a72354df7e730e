// The parts of the rule hip-gap that others call.
#pragma once

#include "rewriters/core/rule.h"

// The words, beside the gaps' own names, for which the rule must see a file.
extern const char hip_gap_triggers[];
