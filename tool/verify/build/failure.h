// Explains a command that failed, in terms of the user's own tree.
#pragma once

#include "verify/build/run.h"

// Gives the stage the job's command, its first errors, and the manual findings that led to them.
// `rewritten` says whether the job read the rewritten sources, whose lines have moved.
void failure_explain(Run *run, const Job *job, bool rewritten);

// The first line of the job's output that reports an error.
char *failure_first_error(const Run *run, const Job *job, bool rewritten);

// Turns the FILE:LINE or FILE(LINE) that starts a message into the place in the user's file.
// `directory` is where the command ran.
char *failure_in_users_terms(const Run *run, const char *directory, const char *line,
                             bool rewritten);
