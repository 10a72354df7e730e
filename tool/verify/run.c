#include "verify/run.h"

#include "locate/installation.h"
#include "locate/program.h"
#include "verify/build/record.h"

#include <stdio.h>
#include <string.h>

void run_begin_stage(Run *run, StageId id) {
  run->id = id;
  run->stage = &run->result->stages[id];
  run->stage_start = g_get_monotonic_time();
}

void run_show_progress(void *data) {
  Run *run = data;
  run->stage->seconds = (double)(g_get_monotonic_time() - run->stage_start) / G_USEC_PER_SEC;
  if (run->request->progress) run->request->progress(run->id, run->stage, run->step);
}

void run_step(Run *run, const char *step) {
  run->step = step;
  run_show_progress(run);
}

void run_end_stage(Run *run) { run_step(run, NULL); }

char *run_path(const Run *run, const char *name) {
  return g_build_filename(run->scratch->path, name, NULL);
}

const Change *run_find_change(const Run *run, const char *path) {
  const GPtrArray *changes = run->request->changes;
  for (guint i = 0; i < changes->len; i++)
    if (g_str_equal(((const Change *)changes->pdata[i])->file->path, path))
      return changes->pdata[i];
  return NULL;
}

char *run_describe_command(const Run *run, const Job *job) {
  g_autoptr(GString) command = g_string_new("cd");
  program_append_word(command, job->directory);
  g_string_append(command, " &&");
  for (char **word = job->arguments; *word; word++) program_append_word(command, *word);
  return scratch_restore(run->scratch, command->str);
}

static void log_job(Run *run, const Job *job) {
  if (!job->output) return;
  if (!run->stage->log)
    run->stage->log = g_strdup_printf("%s/%s.log", run->result->logs, stage_name(run->id));
  FILE *log = fopen(run->stage->log, "ae");
  if (!log) return;
  g_autofree char *command = run_describe_command(run, job);
  g_autofree char *output = job_read_output(job);
  g_autofree char *restored = scratch_restore(run->scratch, output);
  g_autofree char *outcome = job_describe_outcome(job);
  fprintf(log, "# %s\n$ %s\n%s# It %s.\n\n", run->step, command, restored, outcome);
  fclose(log);
}

static void set(GStrv *environment, const char *name, const char *value) {
  if (value) *environment = g_environ_setenv(*environment, name, value, TRUE);
}

static GStrv environment_for(const Run *run, Backend backend) {
  g_auto(GStrv) inherited = g_get_environ();
  GStrv environment = scratch_relocate_all(run->scratch, (const char *const *)inherited);
  const Toolkit *toolkit = run->request->scan_request->toolkit;
  g_autofree char *temporary = run_path(run, "tmp");
  set(&environment, "ACC_CUDA_PATH", toolkit ? toolkit->root : "none");
  set(&environment, "ACC_VERIFY_BUILD_DIR", run->build_folder);
  set(&environment, "TMPDIR", temporary);   // A killed compiler leaves its files there.
  set(&environment, "CCACHE_DISABLE", "1"); // A cached result would not reach the compiler.
  set(&environment, "LANGUAGE", "C");       // Messages are searched for English words.
  set(&environment, "LD_DEBUG", run->loader_log ? "files" : NULL);
  set(&environment, "LD_DEBUG_OUTPUT", run->loader_log);
  if (backend == BACKEND_CUDA) {
    g_autofree char *launcher = installation_path("libexec/acc-rewrite/record-nvcc");
    g_autofree char *records = run_path(run, run->recording ? "records" : "tmp");
    set(&environment, "ACC_NVCC_LAUNCHER", launcher);
    set(&environment, RECORD_FOLDER_VARIABLE, records);
    set(&environment, RECORD_ARCHITECTURES_VARIABLE, run->request->settings->architectures);
  }
  return environment;
}

static void run_unlogged(Run *run, Backend backend, const GPtrArray *jobs) {
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  const char *prefix[] = {acc_cc, backend == BACKEND_CPU ? "--backend=cpu" : "--backend=cuda",
                          "--exec", NULL};
  g_auto(GStrv) environment = environment_for(run, backend);
  mounts_prepare(run->mounts);
  for (guint i = 0; i < jobs->len; i++) {
    const Job *job = jobs->pdata[i];
    if (path_is_within(job->directory, run->scratch->path))
      g_mkdir_with_parents(job->directory, 0755);
  }
  runner_run(&run->runner, prefix, (const char *const *)environment, jobs);
}

const Job *run_jobs(Run *run, Backend backend, const GPtrArray *jobs) {
  run_unlogged(run, backend, jobs);
  const Job *failed = NULL;
  for (guint i = 0; i < jobs->len; i++) {
    const Job *job = jobs->pdata[i];
    log_job(run, job);
    if (job->outcome != JOB_PASSED && (!failed || failed->outcome == JOB_NOT_RUN)) failed = job;
  }
  return failed;
}

Job *run_command(Run *run, Backend backend, const char *directory, const char *const *arguments) {
  Job *job = job_new(directory, arguments);
  g_autoptr(GPtrArray) jobs = g_ptr_array_new();
  g_ptr_array_add(jobs, job);
  run_jobs(run, backend, jobs);
  return job;
}

char *run_query(Run *run, Backend backend, const char *directory, const char *const *arguments) {
  g_autoptr(GPtrArray) jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  g_ptr_array_add(jobs, job_new(directory, arguments));
  run_unlogged(run, backend, jobs);
  return job_read_output(jobs->pdata[0]);
}

Job *run_shell(Run *run, Backend backend, const char *command) {
  g_autofree char *moved = scratch_relocate(run->scratch, command);
  g_autofree char *directory = scratch_path(run->scratch, run->project->work_folder);
  return run_command(run, backend, directory, (const char *[]){"sh", "-c", moved, NULL});
}
