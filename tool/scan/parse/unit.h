// A translation unit: one file, seen with one set of flags.
#pragma once

#include "scan/files/codebase.h"

typedef struct UnitGroup UnitGroup;

typedef struct {
  ProjectFile *file;
  Language language;
  bool is_header;
  GPtrArray *flags;   // For clang, NULL-terminated: all but the language's and the toolkit's.
  GPtrArray *roots;   // `file`, and the project's files among its forced includes.
  GPtrArray *folders; // Those that `flags` put on the search path. It does not own them.
  const SearchPath *search;
  Closure closure;  // Empty until unit_find_closure.
  UnitGroup *group; // While it is being parsed, if it has one.
  GVariant *result; // Of PARSE_RESULT_TYPE.
  char *failure;
} Unit;

// `entry` is the file's own compile command, or one that is only `borrowed` from a neighbour, or
// NULL. `extra` holds what followed `--`, or is NULL.
Unit *unit_new(Codebase *codebase, ProjectFile *file, const CompileEntry *entry, bool borrowed,
               const CompileEntry *extra);
void unit_free(Unit *unit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unit, unit_free)

void unit_find_closure(Unit *unit, Codebase *codebase);
// Whether its device code can use the variables of other units, as with nvcc -rdc=true.
bool unit_is_relocatable(const Unit *unit);
// Adds the language and the flags.
void unit_add_flags_to_key(const Unit *unit, GChecksum *key);
// The same for two units that would give the same parse.
char *unit_identity(const Unit *unit);
