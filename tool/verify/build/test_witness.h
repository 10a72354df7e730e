// Exit status 0 does not show that a test ran the rewritten code: a target named "check" may only
// build, and ./app may be left from last week. Nor does it show that the kernels worked, since a
// test may ignore errors. So a witness notes what really ran, and what became of it.
#pragma once

#include "verify/build/run.h"

typedef struct TestWitness TestWitness;

typedef struct {
  bool used_backend; // Whether a process loaded the CPU backend's library, or the GPU's driver.
  bool used_build;   // Whether a program or library that was built in the copy ran, or may have.
  char *old_program; // The user's path of a program from an earlier build that ran, or NULL.
  GStrv faults;      // What the CPU backend said of each kernel that failed, each text once.
} Testimony;

TestWitness *test_witness_start(Run *run);
// Frees the witness. The caller owns what the testimony points to.
Testimony test_witness_finish(TestWitness *witness, Backend backend);
