// What a parse sees besides the project: the toolkit or the prelude, the interface's headers, and a
// precompiled header of the runtime and the standard library. Each is set up only when a parse
// first needs it.
#pragma once

#include "scan/parse/cache.h"
#include "scan/parse/unit_group.h"

typedef struct Environment Environment;

// Keeps pointers to all three.
Environment *environment_new(const ScanRequest *request, GVariant *words, Cache *cache);
void environment_free(Environment *environment);

// Changes when anything here changes that could change a result.
const char *environment_key(const Environment *environment);
// The folders in which a header could appear that the parse of `unit` would find.
GStrv environment_search_path(const Environment *environment, const Unit *unit);

// Gets ready to parse `units`. Fails if there is nowhere to put the prelude.
bool environment_prepare(Environment *environment, const GPtrArray *units, GError **error);
// Whether the prelude stands in for a toolkit that libclang could not read.
bool environment_rejected_toolkit(const Environment *environment);

// These two are safe to call from several threads.

// Sets the group's `pch` and `result`, unless its headers have errors when they are parsed alone.
void environment_precompile(const Environment *environment, UnitGroup *group);
// Returns a value of PARSE_RESULT_TYPE.
GVariant *environment_parse(const Environment *environment, const Unit *unit, GError **error);
