// Where in a file an added #include can go.
#pragma once

#include "rewriters/core/rule.h"

typedef struct {
  int token;    // The first token after it.
  gsize offset; // The start of a line.
} IncludePlace;

// `branch`, or the nearest one around it, that starts between declarations at file scope.
int include_host_branch(const RuleCheck *check, int branch);
// Whether the conditions between that branch and `token` give the same answers at file scope. They
// do not if they test a macro that the file sets inside a namespace, a class or a function.
bool include_can_repeat_conditions(const RuleCheck *check, int token);

// Below the comment that heads the file, and above any that belongs to the first token.
IncludePlace include_place_at_top(const RuleCheck *check);

// In `branch`, at file scope and before the token `limit`: after the includes there or, with
// `after_all`, after the other directives too.
IncludePlace include_place(const RuleCheck *check, int branch, int limit, bool after_all);

// After the include that names `header`, and after any conditional around it that ends by `token`.
IncludePlace include_place_after(const RuleCheck *check, int header, int token);
