// Reads the rules that `make -p` prints. They tell a target that runs tests from one that only
// builds a program named "test", and from a folder of that name.
#pragma once

#include <glib.h>
#include <stdbool.h>

// From a target's name to its rule.
GHashTable *make_rules_parse(const char *database);

// Whether making `target` in `folder` runs a recipe that leaves no file of its name, its own or a
// prerequisite's. Ask after making it.
bool make_rules_run_something(GHashTable *rules, const char *target, const char *folder);
