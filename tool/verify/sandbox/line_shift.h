// An edit that adds a line, such as an include, moves the lines below it. That changes __LINE__,
// and makes a compiler's messages point at the wrong lines of the user's file.
#pragma once

#include "apply/change.h"

// The original or the rewritten text, with empty lines where the other has more lines.
GString *line_shift_align(const Change *change, bool rewritten);
// The original likewise, but with the text that `repairs` gives for an Edit in place of its own.
GString *line_shift_align_repaired(const Change *change, GHashTable *repairs);

// The line of the original that `line` of the rewritten text came from.
guint line_shift_original(const Change *change, guint line);
