// Finds where a function reads and writes the memory through which lanes may pass values with no
// barrier: what is volatile, or fenced, and may be shared.
#pragma once

#include "rewriters/edits/expression.h"

typedef struct {
  const char *variable;
  int name, first, last; // The token that names it, and those that the element spans.
  AccessKind kind;
} ElementAccess;

typedef struct LaneMemory LaneMemory;

LaneMemory *lane_memory_new(const FileUses *file);
void lane_memory_free(LaneMemory *memory);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LaneMemory, lane_memory_free)

// Of ElementAccess, in order.
GArray *lane_memory_accesses(const LaneMemory *memory, const Function *function);

// The access to the variable at `name` by the tokens alone. Its `last` is -1 if there is none.
ElementAccess element_access_read(const FileUses *file, int name);
