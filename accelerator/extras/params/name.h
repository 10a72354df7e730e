// Tensor names as paths in a tree, whose components are separated by dots.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The tree's order: by component, numbers by value. So every subtree is a consecutive range.
int name_compare(const char *a, const char *b);
bool name_is_in(const char *name, const char *subtree);
// The length of the number that is the component at `component`, or 0 if that is no number.
size_t name_number_length(const char *component);
// The first component that is a number, or NULL.
const char *name_first_number(const char *name);
