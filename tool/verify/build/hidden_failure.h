// A build's exit status does not say that every command in it succeeded: a shell loop over
// subfolders returns only the last status.
#pragma once

#include "verify/build/run.h"

// The first compiler in `run->records` that failed, that was no probe, and whose job no later
// command did. It is given as a job, which the caller frees; or NULL.
Job *hidden_failure_of_compiler(Run *run);

// Whether a make that the job ran has reported a failed recipe.
bool hidden_failure_of_make(const Job *job);

// Whether that is due to a compiler or linker of which there are no records, such as gfortran or
// ld.
bool hidden_failure_of_unrecorded_compiler(const Run *run, const Job *job);
