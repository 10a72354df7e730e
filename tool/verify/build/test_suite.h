// Finds and runs the project's tests in the copy that has just been built.
#pragma once

#include "verify/build/run.h"

typedef struct {
  StageStatus status; // Skipped if there are no tests, or none of them ran.
  char *reason;
  Job *job;     // The command that ran them, or a compiler that failed under it; or NULL.
  guint listed; // How many tests its output lists as passed.
  GStrv faults; // What the backend said of each kernel that failed, or NULL.
  bool is_make_target;
} TestResult;

TestResult test_suite_run(Run *run, Backend backend);
void test_result_clear(TestResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestResult, test_result_clear)
