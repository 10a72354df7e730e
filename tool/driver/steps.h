// The commands that one call of acc-cc comes down to.
#pragma once

#include "driver/attempt.h"

typedef struct {
  GStrv command;
  Attempt *attempt;     // Is tried first. If it succeeds, `command` does not run. May be NULL.
  GStrv logged_sources; // The kernel sources to list in the engine log, or NULL.
} Step;

typedef struct {
  GPtrArray *list; // Of Step. They run in order, until one fails.
  GString *output; // For standard output, before any command runs.
  GString *trace;  // The same for standard error.
  bool is_dry_run;
  char *scratch; // Private: a folder for intermediate files, made on first use.
  guint scratch_files;
} Steps;

Steps *steps_new(void);
// Also removes the intermediate files, and then ends the process if a signal came meanwhile.
void steps_free(Steps *steps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Steps, steps_free)

// Takes the words out of `command`.
void steps_add(Steps *steps, GStrvBuilder *command);
// Takes `command`. The step that it returns belongs to `steps`.
Step *steps_add_words(Steps *steps, GStrv command);
// A new path for an intermediate file whose name ends in `name`. The caller frees it.
char *steps_scratch_file(Steps *steps, const char *name, GError **error);
// Returns the exit status, or -1 if a command could not start. A lone command replaces the process.
int steps_run(Steps *steps, GError **error);
