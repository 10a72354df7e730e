// The conditions around a place in a file, as they will read after the rewrite.
#pragma once

#include "rewriters/core/rule.h"

typedef struct {
  const RuleCheck *check;
  GPtrArray *keys; // By branch, as far as they have been worked out.
} Conditions;

Conditions conditions_new(const RuleCheck *check);
void conditions_clear(Conditions *conditions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Conditions, conditions_clear)

// The test under which `branch` is compiled wherever `outer`, a branch around it, is.
char *conditions_between(const Conditions *conditions, int outer, int branch);

// `test` without brackets and spaces, so that `#ifdef X` and `#if defined X` compare equal.
char *condition_key_of(const char *test);
// The same for the test that selects `branch` within its parent.
const char *conditions_key(const Conditions *conditions, int branch);

// Whether every condition around `wider` is also one around `branch`.
bool conditions_imply(const Conditions *conditions, int branch, int wider);
