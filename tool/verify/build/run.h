// One verification in progress: what its stages share, and how they run commands in the copy.
#pragma once

#include "locate/backend.h"
#include "verify/build/project.h"
#include "verify/sandbox/copy.h"
#include "verify/sandbox/jobs.h"
#include "verify/verify.h"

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
  JobPool pool;
  StageSet chosen;    // The stages that are to run.
  char *build_folder; // In the copy, for CMake and Meson.
  GArray *manual;     // Of ManualUse, from the rescan.
  char *epoch;        // SOURCE_DATE_EPOCH, which gives each compilation the same __TIME__.

  // What the next commands leave behind. Each path may be NULL.
  char *records;     // A folder for records of the compilers' calls.
  bool keeps_output; // Whether those records are to hold PTX and objects.
  char *loader_log;  // Where the dynamic loader lists what it loads.
  char *fault_log;   // Where the CPU backend lists the faults of kernels.
  char *engine_log;  // Where it and acc-cc list the engine of each kernel and source.
  char *check_log;   // Where the checker lists its reports. With it, commands build with that.

  char *cuda_records; // The records of the rewritten project's CUDA build, or NULL.
  GPtrArray *units;   // The compilations that are compared, once a stage has asked for them.

  guint unread[BACKEND_COUNT];            // How many rewritten files each build did not read.
  bool tests_skip_backend[BACKEND_COUNT]; // Whether the tests ran no program that uses it.
  guint left_out[STAGE_COUNT];            // How many sources a stage could not compare.
  bool original_is_broken;                // Whether the CUDA build fails before the rewrite too.
  bool holds_original;                    // Whether the copy holds the original sources now.
  GError *error;                          // Why the run cannot go on.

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

// From here to the end of the stage, the compilers' calls are recorded in a new folder.
void run_start_records(Run *run);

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
// The real path in the copy of the file that a command in `directory` names as `spelling`.
char *run_locate(const Run *run, const char *directory, const char *spelling);
// How reports name the file at this path in the copy.
char *run_report_name(const Run *run, const char *path);
// The change to the file with this path in the user's tree, or NULL.
const Change *run_find_change(const Run *run, const char *path);
