// Makes a kernel into loops over its block's threads. <acc/cpu/compiled/records.h> describes the
// result, and body.h the way there.
#pragma once

#include "compiler/ir/unit.h"

// Gives each kernel its `places`, or says in `why_fibers` why it has none.
void make_loops(Unit *unit);
