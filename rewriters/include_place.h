// Where in a file an added #include can go.
#pragma once

#include "rewriters/rule.h"

typedef struct {
  int token;    // The first token after it.
  gsize offset; // The start of a line.
} IncludePlace;

// `branch`, or the nearest one around it, that starts between declarations at file scope.
int include_host_branch(const Check *check, int branch);

// Among the directives that `branch` starts with, and before the token `limit`: after the includes,
// which may have to come first, or with `after_all`, after the other directives too. In a kernel
// source it is the very top, where nvcc includes its runtime, out of reach of the file's macros.
IncludePlace include_place(const Check *check, int branch, int limit, bool after_all);
