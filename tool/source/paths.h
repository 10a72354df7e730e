// Comparisons of paths and names.
#pragma once

#include <stdbool.h>

// The part of the absolute `path` below `folder`: "" for the folder itself, NULL outside it.
const char *path_below(const char *folder, const char *path);

// For sorting an array of `char *` by bytes, which is the same order in every locale.
int compare_names(const void *a, const void *b);
// `prefixes` ends with NULL.
bool has_any_prefix(const char *name, const char *const *prefixes);
