// Chooses the header that each rewritten use needs, so that every build of the file keeps working.
//
// Mostly that is the interface's header for the name, such as <acc/runtime.h>. But that includes
// CUDA's own header, which would break a build that uses another vendor's, and could come before
// the macros that configure CUDA. Such uses get <acc/cuda_names.h>, which only defines names. A
// file that built without CUDA must also still build without the interface, so there the include
// gets a condition.
#pragma once

#include "rewriters/edits/provision.h"

typedef struct {
  Finding *finding;
  const char *header; // The one to add, if the file has neither it nor the finding's own.
  // The test to add it under, in place of those around the use. Empty for no test at all, and NULL
  // to keep those around the use.
  char *condition;
  int token;
  int floor; // It must be included after this token, or -1.
} Need;

// The needs of the findings in `check`, in their order. It may rewrite a test to need nothing.
GArray *needs_new(const RuleCheck *check, Provision *provision);
