// The rules under which faulty waivers are reported.
#pragma once

#include "rewriters/core/finding.h"

extern const Rule unused_waiver_rule, invalid_waiver_rule;

// NULL-terminated.
const Rule *const *waiver_rules(void);
