// Reads the records of a build's compilers. A build system's exit status says neither that every
// compiler succeeded (a shell loop over subfolders returns only the last status) nor that the
// rewritten code was compiled at all (it may be switched off by default).
#pragma once

#include "verify/build/run.h"
#include "verify/record/command.h"
#include "verify/record/record.h"

// Whether the command is one with which CMake, Meson, Autoconf or a Makefile tries the compiler
// out.
bool compilation_is_probe(const Record *record, const CommandParts *parts);

// The first compiler in `run->records` that failed, that was no probe, and whose job no later
// command did. It is given as a job, which the caller frees; or NULL.
Job *compilations_find_failure(Run *run);

// Why the build in `run->records` has shown nothing about the rewritten code, or NULL. `opened`
// says for each change whether the build read its file, and may be NULL. Adds details to the stage.
char *compilations_why_nothing_shown(Run *run, const bool *opened);
