// Holds back the rewrites that a name of the project's own would turn into a broken build.
#pragma once

#include "rewriters/core/rule.h"

// The names that the interface declares, each to the header that does.
GHashTable *interface_names_new(const PolicySet *policies);

// Runs after the other rules, and makes their findings manual where needed.
void name_clash_check(RuleCheck *check, GHashTable *interface_names);
