// Every rule of the tool by name: those for C, C++ and CUDA, for Python, and for waivers.
#pragma once

#include "rewriters/core/finding.h"

// NULL-terminated, in the order that --list-rules shows.
const Rule *const *catalog_rules(void);

// Fails, with a suggestion, if no rule has this name.
const Rule *catalog_find(const char *name, GError **error);
