// A build's exit status does not say that every command in it succeeded: a shell loop over
// subfolders returns only the last status.
#pragma once

#include "verify/build/run.h"

// The first call of a compiler in `run->records` that failed, was no probe, and was not later
// repeated with success. It is returned as a job, which the caller frees, or NULL if there is none.
Job *hidden_failure_of_compiler(Run *run);

// Whether a make that the job ran has reported a failed recipe.
bool hidden_failure_of_make(const Job *job);

// Whether that is due to a compiler or linker of which there are no records, such as gfortran or
// ld.
bool hidden_failure_of_unrecorded_compiler(const Run *run, const Job *job);
