// Finds and runs the project's tests in the copy that has just been built.
#pragma once

#include "verify/run.h"

typedef struct {
  StageStatus status; // Skipped if there are no tests, or none of them ran.
  char *reason;
  Job *job;     // The command that ran them, or NULL.
  guint listed; // How many tests its output lists as passed.
} TestResult;

TestResult test_suite_run(Run *run, Backend backend);
void test_result_clear(TestResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestResult, test_result_clear)
