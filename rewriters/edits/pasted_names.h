// Works out the names that a paste makes, from the uses of its macro and of those that use it.
#pragma once

#include "rewriters/core/rule.h"

// Adds to `names` those that the paste which starts at `paste` makes with the word at `head` as its
// first piece. A piece that is not known to be one word shows as `?`.
void pasted_names_collect(const FileUses *viewer, Spot paste, Spot head, GPtrArray *names);
