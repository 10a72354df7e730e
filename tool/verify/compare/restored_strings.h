// An optimiser puts a string's length, or the string itself, into instructions. So where a string
// was made from a rewritten name, the code around it may differ too. To tell that from a real
// difference, the rewritten side is compiled once more with those strings as they were.
#pragma once

#include "verify/compare/renames.h"
#include "verify/compare/units.h"

typedef struct {
  const Unit *unit;
  GHashTable *strings; // From each string that was put back to its original, with their quotes.
  char *folder;        // Laid out as a record. NULL if there was no such string, or no object.
} Restoration;

// An array of Restoration, one for each of `units`. NULL if the stage cannot go on.
GArray *restored_strings_compile(Run *run, const GPtrArray *units, const Renames *renames);
