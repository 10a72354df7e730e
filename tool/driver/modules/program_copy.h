// A copy of a program and of the headers that it reaches, which may be rewritten. All lie in one
// folder, and their includes name each other. CUDA's headers and the system's are not copied.
#pragma once

#include "driver/modules/program_options.h"
#include "policy/policy.h"

typedef struct {
  const char *folder;       // Holds the text of names[N] in the file N.
  const char *const *names; // The program's, and then its headers'.
  int count;
} ProgramSources;

// Makes the folder `to`, and returns the path of the one source there.
char *program_copy(const ProgramSources *sources, const ProgramOptions *options,
                   const PolicySet *policies, const char *to, GError **error);
