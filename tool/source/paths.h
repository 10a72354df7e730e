// Comparisons of paths and names.
#pragma once

// The part of the absolute `path` below `folder`: "" for the folder itself, NULL outside it.
const char *path_below(const char *folder, const char *path);

// For sorting an array of `char *` by bytes, which is the same order in every locale.
int compare_names(const void *a, const void *b);
