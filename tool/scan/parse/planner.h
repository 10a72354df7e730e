// Decides which translation units to parse, in rounds: first the sources, then the headers that no
// source reached, the outermost first so that fragments are seen in their context.
#pragma once

#include "scan/parse/unit.h"

typedef struct Planner Planner;

Planner *planner_new(Codebase *codebase, GError **error);
void planner_free(Planner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Planner, planner_free)

// The next round's units, which the planner owns, or NULL after the last round. Mark the files that
// a round reached as parsed before asking for the next.
GPtrArray *planner_next_round(Planner *planner);
