// An attempt to build one source with the kernel compiler, in place of the host compiler.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { ATTEMPT_HOST_PASS, ATTEMPT_DEVICE_PASS, ATTEMPT_JOIN, ATTEMPT_COMMANDS } AttemptPart;

typedef struct {
  char *source;
  bool may_fall_back, is_module, checks;
  char *obstacle; // Why it cannot be tried or has failed, or NULL.
  // The two passes run side by side. Each command's standard error goes to its log.
  GStrv commands[ATTEMPT_COMMANDS];
  char *logs[ATTEMPT_COMMANDS];
  char *dependencies[ATTEMPT_JOIN]; // The file that each pass writes for make, or NULL.
} Attempt;

void attempt_free(Attempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Attempt, attempt_free)

// Runs the commands. On success it prints their warnings. On failure it sets `obstacle` to the
// first error, and prints all their output only if it may not fall back to fibers.
bool attempt_run(Attempt *attempt);
