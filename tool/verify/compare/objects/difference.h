// Compares two objects: every function and variable that others can reach, and all that those
// reach.
#pragma once

#include "verify/compare/objects/object.h"
#include "verify/compare/renames.h"

#include <jansson.h>

// Returns an object with these fields:
//   functions     how many were compared
//   strings       a list of [before, after] for the strings that `renames` explain
//   differences   a list of {kind, symbol, change, before, after, user}. `kind` is "function",
//                 "variable" or "section", and `change` is "differs", "is gone" or "is new".
//                 `before` and `after` show the first thing that differs, and `user` is a function
//                 that reaches the variable. These three may be absent.
json_t *objects_compare(const Object *before, const Object *after, const Renames *renames);
