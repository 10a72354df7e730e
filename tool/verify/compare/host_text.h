// Compiles a unit again from its preprocessed host code, with two harmless differences removed.
//
// First, a string that a macro made from a rewritten name, such as "accFree(p)", is put back as it
// was. An optimiser puts a string's length or its bytes into instructions, so the code around it
// would differ too. Second, both sides of a kernel source get the same columns: see line_markers.h.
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
