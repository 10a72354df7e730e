#include "verify/build/run.h"

#include "locate/installation.h"
#include "locate/program.h"
#include "locate/switches.h"
#include "source/paths.h"
#include "verify/record/record.h"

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

void run_end_stage(Run *run) {
  g_clear_pointer(&run->records, g_free);
  run_step(run, NULL);
}

void run_start_records(Run *run) {
  g_free(run->records);
  run->records = g_strdup_printf("%s/records/%u", run->scratch->path, run->pool.started);
  g_mkdir_with_parents(run->records, 0700);
}

char *run_path(const Run *run, const char *name) {
  return g_build_filename(run->scratch->path, name, NULL);
}

char *run_locate(const Run *run, const char *directory, const char *spelling) {
  g_autofree char *joined = g_path_is_absolute(spelling)
                                ? g_strdup(spelling)
                                : g_build_filename(directory, spelling, NULL);
  g_autofree char *real = path_resolve(joined);
  bool is_mounted_over = run->mounts && scratch_is_in_top(run->scratch, real) &&
                         !scratch_is_borrowed(run->scratch, real);
  return is_mounted_over ? scratch_path(run->scratch, real) : g_steal_pointer(&real);
}

char *run_report_name(const Run *run, const char *path) {
  g_autofree char *restored = scratch_restore(run->scratch, path);
  const char *name = path_below(run->request->scan_request->root, restored);
  return g_strdup(name ? name : restored);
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
  g_autofree char *temporary = run_path(run, "tmp/");
  g_string_replace(command, temporary, "", 0);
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

static void set_for_watcher(GStrv *environment, const Run *run, Backend backend) {
  bool uses_nvcc = backend_row(backend)->kernel_compiler == KERNELS_BY_NVCC;
  const char *architectures = uses_nvcc ? run->request->settings->architectures : NULL;
  g_autofree char *watcher = installation_path("libexec/acc-rewrite/watch-compiler");
  if (run->records || architectures) set(environment, WATCHER_VARIABLE, watcher);
  set(environment, RECORD_FOLDER_VARIABLE, run->records);
  set(environment, RECORD_ARCHITECTURES_VARIABLE, architectures);
  if (!run->keeps_output) return;
  if (stage_set_has(run->chosen, STAGE_PTX)) set(environment, RECORD_PTX_VARIABLE, "1");
  if (stage_set_has(run->chosen, STAGE_HOST_CODE)) set(environment, RECORD_OBJECTS_VARIABLE, "1");
}

static void set_for_checker(GStrv *environment, const Run *run) {
  const char *given = g_getenv("ACC_CHECK_SUPPRESSIONS");
  g_autofree char *suppressions = given && *given ? g_canonicalize_filename(given, NULL) : NULL;
  set(environment, CHECK_VARIABLE, run->check_log ? "1" : "0");
  set(environment, "ACC_CHECK_LOG", run->check_log);
  set(environment, "ACC_CHECK_SUPPRESSIONS", suppressions);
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
  set(&environment, "ACC_CPU_FAULT_LOG", run->fault_log);
  set(&environment, "ACC_CPU_ENGINE_LOG", run->engine_log);
  set(&environment, "SOURCE_DATE_EPOCH", run->epoch);
  set_for_checker(&environment, run);
  set_for_watcher(&environment, run, backend);
  return environment;
}

static void run_unlogged(Run *run, Backend backend, const GPtrArray *jobs) {
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  const char *prefix[] = {acc_cc, "--backend", backend_row(backend)->name, "--exec", NULL};
  g_auto(GStrv) environment = environment_for(run, backend);
  mounts_prepare(run->mounts);
  for (guint i = 0; i < jobs->len; i++) {
    const Job *job = jobs->pdata[i];
    if (path_is_within(job->directory, run->scratch->path))
      g_mkdir_with_parents(job->directory, 0755);
  }
  job_pool_run(&run->pool, prefix, (const char *const *)environment, jobs);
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
