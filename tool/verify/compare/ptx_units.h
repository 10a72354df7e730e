// The compilations whose device code the PTX stage compares: a source with one set of flags each.
#pragma once

#include "verify/run.h"

typedef struct {
  char *directory;
  GStrv words;  // nvcc's command line, without the compiler.
  char *source; // As the command spells it.
  char *path;   // The source's real path in the copy.
  char *name;   // For reports.
  char *kept;   // The folder in which the CUDA build left its PTX, or NULL.
} PtxUnit;

// What nvcc compiled in the CUDA build, sorted by name; and from the database, sources that the
// build did not get to or compiled out of sight.
GPtrArray *ptx_units_collect(const Run *run);
