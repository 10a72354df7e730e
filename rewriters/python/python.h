// The torch policy: finds CUDA use in Python, and rewrites it to get_accelerator(). Python has no
// compilation database and no static types, so these rules read tokens and a module's own imports.
#pragma once

#include "rewriters/core/finding.h"

bool path_is_python(const char *path);

// NULL-terminated.
const Rule *const *python_rules(void);

// Adds the findings of `file`, in no order.
void python_find(const SourceFile *file, GPtrArray *findings);

// Gives the automatic findings of these rules the import from `module` where their file lacks it.
// Call it once, on sorted findings, after waived ones have been removed.
void python_add_imports(GPtrArray *findings, const char *module);
