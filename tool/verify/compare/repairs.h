// An original that uses what CUDA has removed, such as cudaThreadSynchronize, does not compile, so
// there would be nothing to compare. Those uses alone are therefore rewritten in the original too.
// Everything around them is still compared exactly.
#pragma once

#include "verify/build/run.h"

typedef struct {
  GHashTable *texts; // From an Edit of a Change to the text that the original gets in its place.
  GPtrArray *lines;  // For the report: where each use is, and what replaces it.
} Repairs;

Repairs repairs_find(const Run *run);
void repairs_clear(Repairs *repairs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Repairs, repairs_clear)

// A call of a removed overload looks like any other call, so no edit can repair it. This returns
// nvcc's `command` with a header forced in that declares those overloads again. It suits only a
// kernel source, since that header includes CUDA's runtime.
GStrv repairs_add_overloads(const char *const *command);
// Lists that the source with this name needed them.
void repairs_note_overloads(Repairs *repairs, const char *name);
