// Finds the parts of a launch: by the parse where it reached, and otherwise by the tokens.
#pragma once

#include "scan/classify/uses.h"

typedef struct {
  int first;     // The kernel's first token, or -1.
  bool indirect; // Working out the kernel calls a function or changes a variable.
} LaunchedKernel;

// The kernel before `configuration`, which is a `<<<` or a macro that starts with one.
LaunchedKernel launch_kernel(const FileUses *file, int configuration);
// The first of the three `>` that end the configuration whose `<<<` is at `opener`, or -1.
int launch_closer(const FileUses *file, int opener);

// Whether `token` is the first of a macro's body.
bool starts_macro_body(const Tokens *tokens, int token);
// The names, as a set, of the macros in sight of `file` that start with a launch's configuration,
// whether that has been rewritten or not.
GHashTable *launch_configuration_macros(const FileUses *file);
