// Runs commands side by side, each with a time limit and its output in a file, and can end every
// process that they started.
#pragma once

#include "verify/sandbox/mounts.h"

typedef enum { JOB_NOT_RUN, JOB_PASSED, JOB_FAILED, JOB_CRASHED, JOB_TIMED_OUT } JobOutcome;

typedef struct {
  char *directory;
  GStrv arguments;
  JobOutcome outcome;
  int code;     // The exit status of a failure, or the signal of a crash.
  char *output; // The path of the file that holds stdout and stderr.
  // Private.
  GPid pid;
  gint64 deadline;
} Job;

Job *job_new(const char *directory, const char *const *arguments);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)
// Such as "exited with status 2".
char *job_describe_outcome(const Job *job);
// Its output; of a very long one, the start and the end.
char *job_read_output(const Job *job);

typedef struct {
  const char *output_folder;
  const Mounts *mounts; // May be NULL.
  double timeout;
  int parallel;
  void (*tick)(void *data); // Called about once a second.
  void *tick_data;
  // Private.
  GArray *other_children;
  guint started;
} JobPool;

void job_pool_open(JobPool *pool);
// Ends what the commands have left running.
void job_pool_close(JobPool *pool);

// Runs `prefix` followed by each job's arguments. A timeout or an interrupt ends them all.
void job_pool_run(JobPool *pool, const char *const *prefix, const char *const *environment,
                  const GPtrArray *jobs);
