// Finds the units that the rewrite can have changed: a rewritten source, or one that includes a
// rewritten header. The compiler is asked, since only it knows which includes are active.
#pragma once

#include "verify/compare/units.h"

// Those of `units` that have host code and read a rewritten file, in their order. NULL if the stage
// cannot go on.
GPtrArray *dependencies_select_affected(Run *run, const GPtrArray *units);
