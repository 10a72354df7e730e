// Chooses the header that each rewritten use needs, so that every build of the file keeps working.
// Mostly that is the interface's header for the name. But one that includes CUDA's would break a
// build that has another vendor's instead, or come before the macros that configure it. And a file
// that built without CUDA must still build without any of them.
#pragma once

#include "rewriters/edits/provision.h"

typedef struct {
  Finding *finding;
  const char *header; // The one to add, if the file has neither it nor the finding's own.
  char *condition;    // If not NULL, the test to add it under, in place of those around the use.
  int token;
  int floor; // It must be included after this token, or -1.
} Need;

// The needs of the findings in `check`, in their order. It may rewrite a test to need nothing.
GArray *needs_new(const RuleCheck *check, Provision *provision);
