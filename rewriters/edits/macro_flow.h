// Follows a word through the project's macros, in every branch, to what they finally do with it.
#pragma once

#include "rewriters/core/rule.h"

typedef struct {
  GArray *paste_starts; // Of Spot: where it is the first piece of a paste.
  bool pasted_later;    // It is a later piece of one.
  bool stringified;     // A macro applies # to it.
  bool looked_up;       // ... and passes that to dlsym.
  bool stays;           // It reaches the compiler as it is.
} MacroFlow;

// Where the word at `start` goes as the argument of a macro. With `through_aliases`, also where it
// goes as the whole body of one. `viewer`'s translation units tell which macros there are.
MacroFlow macro_flow_follow(const FileUses *viewer, Spot start, bool through_aliases);
void macro_flow_clear(MacroFlow *flow);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MacroFlow, macro_flow_clear)

// The definitions of the macro `name` in `viewer`'s translation units, as the Spot of each name.
GArray *macro_definitions(const FileUses *viewer, const char *name);
// The places there that may expand it.
GArray *macro_uses(const FileUses *viewer, const char *name);
