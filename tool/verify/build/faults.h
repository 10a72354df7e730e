// A program may ignore that its kernel has failed, so the CPU backend lists each fault in a file.
#pragma once

#include "verify/build/run.h"

// From here on, the commands list their faults.
void faults_start(Run *run);
// What the backend has said of each kernel that failed since then, each text once.
GStrv faults_finish(Run *run);

// Such as "2 kernel faults".
char *faults_count(GStrv faults);
// Adds the first few to the stage's details. `faults` may be NULL.
void faults_list(Stage *stage, GStrv faults);
