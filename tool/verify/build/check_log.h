// The checker lists its reports in a file, since a test may hide its output and its exit status.
// docs/checker.md gives the format.
#pragma once

#include "verify/build/run.h"

// From here on, the commands build with the checker, and their programs write to that file.
void check_log_start(Run *run);
// Gives the stage its `bugs` and `unchecked`. Returns how many kernels were checked.
guint check_log_finish(Run *run);
