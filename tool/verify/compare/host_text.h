// Compiles a unit from the text that the host compiler gets, with two harmless differences undone.
//
// An optimiser puts a string's length, or the string itself, into instructions. So where a string
// was made from a rewritten name, the code around it may differ too: the rewritten side gets those
// strings as they were. And both sides of a kernel source get the columns of line_markers.h.
#pragma once

#include "verify/compare/renames.h"
#include "verify/compare/units.h"

typedef struct {
  const Unit *unit;
  GHashTable *strings; // From each string that was put back to its original, with their quotes.
  // Laid out as records. NULL for a side that had nothing to undo, or that gave no object.
  char *folders[SIDE_COUNT];
} Restoration;

// An array of Restoration, one for each of `units`. NULL if the stage cannot go on.
GArray *host_text_compile(Run *run, const GPtrArray *units, const Renames *renames);
