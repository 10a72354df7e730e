// The records of a build's compilers, without the probes of its build system.
#pragma once

#include "verify/build/run.h"
#include "verify/record/command.h"
#include "verify/record/record.h"

// A record, with its paths made those of the copy.
typedef struct {
  const Record *record;
  CommandParts parts;
  GStrv inputs;
  char *output; // Or NULL.
} Compilation;

// Whether the command is one with which CMake, Meson, Autoconf or a Makefile tries the compiler
// out.
bool compilation_is_probe(const Record *record, const CommandParts *parts);
// Whether CMake, Meson or Autoconf keeps its probes at `path`, which may be NULL.
bool compilation_path_is_probes(const char *path);

// Of Compilation, each of which points into `records`.
GArray *compilations_read(const Run *run, const GPtrArray *records);

bool compilation_reads(const Compilation *compilation, const char *path);
