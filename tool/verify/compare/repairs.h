// Code that uses what CUDA has removed either does not compile, or is meant to change. So in the
// original that is compared, those uses are repaired first, and everything around them is compared
// as strictly as ever.
#pragma once

#include "verify/build/run.h"

typedef struct {
  GHashTable *texts; // From an Edit of a Change to the text that the original gets in its place.
  GPtrArray *lines;  // For the report: where each use is, and what replaces it.
} Repairs;

Repairs repairs_find(const Run *run);
void repairs_clear(Repairs *repairs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Repairs, repairs_clear)

// A call of a removed overload looks like any other, so no edit repairs it. This returns nvcc's
// `command` with the header that brings those overloads back. It suits only a kernel source, which
// starts with CUDA's runtime anyway.
GStrv repairs_add_overloads(const char *const *command);
// Lists that the source with this name needed them.
void repairs_note_overloads(Repairs *repairs, const char *name);
