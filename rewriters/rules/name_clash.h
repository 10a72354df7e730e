// Holds back the rewrites that would collide with a name of the project's own.
#pragma once

#include "rewriters/core/rule.h"

typedef struct NameClashes NameClashes;

// `rules` is NULL-terminated.
NameClashes *name_clashes_new(const PolicySet *policies, const RuleWords *const *rules);
void name_clashes_free(NameClashes *clashes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NameClashes, name_clashes_free)

void name_clash_check(RuleCheck *check, NameClashes *clashes);
