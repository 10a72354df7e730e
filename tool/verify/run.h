// One verification in progress: what its stages share, and how they run commands in the copy.
#pragma once

#include "verify/build/project.h"
#include "verify/sandbox/copy.h"
#include "verify/sandbox/runner.h"
#include "verify/verify.h"

typedef enum { BACKEND_CUDA, BACKEND_CPU } Backend;

// A manual finding, with its line in the user's file.
typedef struct {
  char *file, *name, *message;
  guint line;
} ManualUse;

typedef struct {
  const VerifyRequest *request;
  Verification *result;
  Project *project;
  Scratch *scratch;
  Copy *copy;
  Mounts *mounts;
  Runner runner;
  char *build_folder;      // In the copy, for CMake and Meson.
  GArray *manual;          // Of ManualUse, from the rescan.
  guint unread[2];         // By Backend: how many rewritten files its build did not read.
  guint ptx_left_out;      // How many sources the PTX stage could not compare.
  bool tests_skip_backend; // Whether the CPU tests ran no program that uses the backend.
  bool recording;          // Whether nvcc's commands are being recorded.
  bool original_is_broken; // Whether the CUDA build fails before the rewrite too.
  bool holds_original;     // Whether the copy holds the original sources now.
  char *loader_log;        // Where the dynamic loader is to list what it loads, or NULL.
  GError *error;           // Why the run cannot go on.

  StageId id;
  Stage *stage; // The current one.
  const char *step;
  gint64 stage_start;
} Run;

void run_begin_stage(Run *run, StageId id);
void run_end_stage(Run *run);
// Names what the stage is doing, for the progress display. `step` must stay valid.
void run_step(Run *run, const char *step);
// `data` is the Run.
void run_show_progress(void *data);

// Runs jobs under `acc-cc --exec`, and appends them and their output to the stage's log.
// Returns the first job that did not pass, or NULL.
const Job *run_jobs(Run *run, Backend backend, const GPtrArray *jobs);
Job *run_command(Run *run, Backend backend, const char *directory, const char *const *arguments);
// Returns the output, and logs nothing: `make -p`, for one, prints the whole environment.
char *run_query(Run *run, Backend backend, const char *directory, const char *const *arguments);
// For a command of the user's, which runs in the copy of the work folder.
Job *run_shell(Run *run, Backend backend, const char *command);

// The job as the user would type it in their own tree.
char *run_describe_command(const Run *run, const Job *job);
// The path of `name` in the scratch folder, outside the copy.
char *run_path(const Run *run, const char *name);
// The change to the file with this path in the user's tree, or NULL.
const Change *run_find_change(const Run *run, const char *path);
