// Groups the units that have the same flags and start with the same headers, so that those headers
// are parsed once for all of them.
#pragma once

#include "scan/parse/unit.h"

struct UnitGroup {
  const Unit *model;  // One of the members, for the language and the flags.
  GPtrArray *headers; // Of ProjectFile, in order.
  guint unfinished;   // How many members are still to be parsed.
  bool attempted;
  // Both are NULL unless the headers are precompiled: see environment_precompile.
  char *pch;        // In a temporary folder of its own.
  GVariant *result; // What a parse of the headers alone gives.
};

// Sets Unit.group for those of `units` that gain by it. The list owns the groups.
GPtrArray *unit_groups_new(Codebase *codebase, const GPtrArray *units);
// Deletes the precompiled header.
void unit_group_release(UnitGroup *group);

// The result of a member's whole parse, from that of its parse with the precompiled header.
GVariant *unit_group_complete(const UnitGroup *group, GVariant *rest);
