#include "verify/stages/build_stages.h"

#include "locate/rocm.h"
#include "verify/build/build.h"
#include "verify/build/coverage.h"
#include "verify/build/engines.h"
#include "verify/build/failure.h"
#include "verify/build/faults.h"
#include "verify/build/hidden_failure.h"
#include "verify/build/test_suite.h"
#include "verify/sandbox/interrupt.h"
#include "verify/sandbox/read_watch.h"

#include <string.h>

enum { LISTED_LIMIT = 20 };

static guint list_unread(Run *run, const bool *opened) {
  if (!opened) {
    stage_add_detail(run->stage,
                     "which files it read is not known: inotify has reached its limits");
    return 0;
  }
  guint unread = 0;
  for (guint i = 0; i < run->request->changes->len; i++) {
    const Change *change = run->request->changes->pdata[i];
    if (!opened[i] && unread++ < LISTED_LIMIT)
      stage_add_detail(run->stage, "not read: %s", change->file->name);
  }
  return unread;
}

static const char *advice_on_configuration(const Run *run) {
  switch (run->project->system) {
  case BUILD_BY_MAKE:
    return "plain `make` may have CUDA switched off, so give its variables, as in --build-cmd "
           "'make GPU=1'";
  case BUILD_BY_COMMAND: return "have --build-cmd switch CUDA on";
  default: return "give -p a build folder that has CUDA switched on, or give --build-cmd";
  }
}

static void conclude_built(Run *run, Backend backend, const bool *opened) {
  Stage *stage = run->stage;
  guint changed = run->request->changes->len;
  if (!stage->log) { // No command has run.
    stage_conclude(stage, STATUS_SKIPPED,
                   "there is no build system, and no source to compile; give -p or --build-cmd");
    return;
  }
  stage_conclude(stage, STATUS_PASSED, "%s with %s",
                 run->project->system == BUILD_BY_ENTRIES ? "compiled, but not linked," : "built",
                 build_system_name(run));
  g_autofree char *omission = coverage_why_nothing_shown(run, opened);
  guint unread = run->unread[backend] = list_unread(run, opened);
  if (omission)
    stage_conclude(stage, STATUS_SKIPPED, "the build passed, but %s; %s", omission,
                   advice_on_configuration(run));
  else if (unread > 0 && unread == changed)
    stage_conclude(stage, STATUS_SKIPPED,
                   "the build passed, but read no rewritten file; check -p, or give --build-cmd");
  else if (unread > 0)
    stage_conclude(stage, STATUS_PASSED, "%s; it did not read %u of the %u rewritten files",
                   stage->reason, unread, changed);
}

static ReadWatch *watch_rewritten_files(const Run *run) {
  const GPtrArray *changes = run->request->changes;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < changes->len; i++)
    g_ptr_array_add(paths,
                    scratch_path(run->scratch, ((const Change *)changes->pdata[i])->file->path));
  return read_watch_start(paths);
}

// Returns the job that failed, with the stage concluded either way.
static Job *build_rewritten(Run *run, Backend backend) {
  run_step(run, "building the rewritten project");
  ReadWatch *watch = watch_rewritten_files(run);
  Job *failed = build_project(run, backend);
  g_autofree bool *opened = read_watch_finish(watch);
  const char *culprit = failed && failed->outcome != JOB_PASSED
                            ? "the build"
                            : "the build reported no failure, but a compiler in it";
  if (!failed) failed = hidden_failure_of_compiler(run);
  if (!failed) {
    conclude_built(run, backend, opened);
    return NULL;
  }
  g_autofree char *outcome =
      failed->outcome == JOB_PASSED ? g_strdup("stopped a make") : job_describe_outcome(failed);
  stage_conclude(run->stage, STATUS_FAILED, "%s %s", culprit, outcome);
  failure_explain(run, failed, true);
  return failed;
}

// Only the CUDA backend can build the original.
static Job *build_original(Run *run) {
  run_step(run, "building the original project");
  run->holds_original = true;
  if (!copy_reset(run->copy, SOURCES_ORIGINAL, &run->error)) return NULL;
  Job *failed = build_project(run, BACKEND_CUDA);
  return failed ? failed : hidden_failure_of_compiler(run);
}

static void mention_borrowed(Run *run) {
  const GPtrArray *borrowed = run->scratch->borrowed;
  for (guint i = 0; !run->mounts && i < MIN(borrowed->len, LISTED_LIMIT); i++)
    stage_add_detail(run->stage, "not in the scratch copy: %s", (const char *)borrowed->pdata[i]);
}

// For a build that failed while configuring, which is when it has no records yet.
static void mention_environment(Run *run) {
  if (run->records || !run->project->build_folder) return;
  stage_add_detail(run->stage,
                   "your build folder was configured, but its options do not configure the copy; "
                   "if it needed an environment variable, a preset's too, set that for this run, "
                   "or give --build-cmd");
}

void cuda_build_stage(Run *run) {
  run->keeps_output = run->request->changes->len > 0;
  g_autoptr(Job) failed = build_rewritten(run, BACKEND_CUDA);
  run->keeps_output = false;
  // A build that has shown nothing has CUDA switched off, so its commands are not worth comparing.
  if (failed || run->stage->status == STATUS_PASSED) run->cuda_records = g_strdup(run->records);
  if (!failed || failed->outcome == JOB_TIMED_OUT || interrupt_pending()) return;
  g_autofree char *error_after = failure_first_error(run, failed, true);
  bool rewritten = run->request->changes->len > 0;
  g_autoptr(Job) original = rewritten ? build_original(run) : NULL;
  if (rewritten && !original) {
    stage_conclude(run->stage, STATUS_FAILED,
                   "the project builds before the rewrite, but not after");
    return;
  }
  if (original && original->outcome == JOB_TIMED_OUT) return;
  run->original_is_broken = true;
  stage_conclude(run->stage, STATUS_SKIPPED,
                 "the project does not build even before the rewrite, so this is not the "
                 "rewrite's failure");
  if (original) {
    g_clear_pointer(&run->stage->details, g_ptr_array_unref);
    failure_explain(run, original, false);
    stage_add_detail(run->stage, "after the rewrite: %s", error_after);
  }
  mention_environment(run);
  mention_borrowed(run);
}

// A build may run programs too: its tests, or one that makes a table.
static void conclude_faulted(Stage *stage, GStrv faults) {
  g_autofree char *count = faults_count(faults);
  if (stage->status == STATUS_FAILED)
    stage_conclude(stage, STATUS_FAILED, "%s, after %s", stage->reason, count);
  else
    stage_conclude(stage, STATUS_FAILED,
                   "the build passed, but the backend reported %s in what it ran", count);
  faults_list(stage, faults);
}

// For another backend's build that has failed.
static void set_against_cuda_build(Run *run) {
  Stage *stage = run->stage;
  bool has_cuda_build = run->result->stages[STAGE_CUDA_BUILD].status != STATUS_SKIPPED;
  if (!has_cuda_build) mention_environment(run);
  if (run->original_is_broken)
    stage_conclude(stage, STATUS_FAILED,
                   "%s; the project does not build for CUDA before the rewrite either",
                   stage->reason);
  else if (!has_cuda_build)
    stage_conclude(stage, STATUS_FAILED,
                   "%s; without the CUDA build it is not known whether the original builds",
                   stage->reason);
  else
    stage_add_detail(stage, "to verify a partly migrated project, add --stages cuda");
}

void cpu_build_stage(Run *run) {
  run->holds_original = false;
  if (!copy_reset(run->copy, SOURCES_REWRITTEN, &run->error)) return;
  faults_start(run);
  engines_start(run);
  g_autoptr(Job) failed = build_rewritten(run, BACKEND_CPU);
  engines_finish(run);
  g_auto(GStrv) faults = faults_finish(run);
  Stage *stage = run->stage;
  if (faults[0]) {
    conclude_faulted(stage, faults);
    return;
  }
  if (failed && failed->outcome != JOB_TIMED_OUT) set_against_cuda_build(run);
}

void hip_build_stage(Run *run) {
  g_autoptr(GError) absence = NULL;
  g_autoptr(Rocm) rocm = rocm_find(&absence);
  if (!rocm) {
    stage_conclude(run->stage, STATUS_SKIPPED, "%s", absence->message);
    return;
  }
  run->holds_original = false;
  if (!copy_reset(run->copy, SOURCES_REWRITTEN, &run->error)) return;
  g_autoptr(Job) failed = build_rewritten(run, BACKEND_HIP);
  if (failed && failed->outcome != JOB_TIMED_OUT) set_against_cuda_build(run);
}

static void conclude_tests(Run *run, const TestResult *result) {
  stage_conclude(run->stage, result->status, "%s", result->reason);
  if (result->status != STATUS_FAILED) return;
  faults_list(run->stage, result->faults);
  if (result->job->outcome == JOB_PASSED && !hidden_failure_of_make(result->job))
    run->stage->command = run_describe_command(run, result->job);
  else
    failure_explain(run, result->job, true);
}

bool build_for_tests(Run *run, Backend backend) {
  run->holds_original = false;
  if (!copy_reset(run->copy, SOURCES_REWRITTEN, &run->error)) return false;
  g_autoptr(Job) failed = build_rewritten(run, backend);
  if (failed || run->stage->status != STATUS_PASSED) return false;
  g_clear_pointer(&run->stage->details, g_ptr_array_unref); // The build's own stage has them.
  return true;
}

void run_tests(Run *run, Backend backend) {
  run_step(run, "running the tests");
  g_auto(TestResult) result = test_suite_run(run, backend);
  conclude_tests(run, &result);
}

void cpu_tests_stage(Run *run) {
  engines_start(run);
  run_tests(run, BACKEND_CPU);
  engines_finish(run);
}

void hip_tests_stage(Run *run) {
  if (!rocm_has_gpu()) {
    stage_conclude(run->stage, STATUS_SKIPPED, "no AMD GPU is present");
    return;
  }
  run_tests(run, BACKEND_HIP);
}

static bool has_gpu(Run *run) {
  const char *visible = g_getenv("CUDA_VISIBLE_DEVICES");
  g_autofree char *program = g_find_program_in_path("nvidia-smi");
  if (!program || (visible && (!*visible || *visible == '-'))) return false;
  run_step(run, "looking for a GPU");
  g_autofree char *output =
      run_query(run, BACKEND_CUDA, run->scratch->path, (const char *[]){program, "-L", NULL});
  return strstr(output, "GPU 0:");
}

static TestResult test_original(Run *run) {
  g_autoptr(Job) failed = build_original(run);
  if (failed || run->error)
    return (TestResult){.status = STATUS_SKIPPED, .reason = g_strdup("it does not build")};
  run_step(run, "testing the original project");
  return test_suite_run(run, BACKEND_CUDA);
}

void gpu_tests_stage(Run *run) {
  if (!has_gpu(run)) {
    stage_conclude(run->stage, STATUS_SKIPPED, "no GPU is present");
    return;
  }
  run_step(run, "testing the rewritten project");
  g_auto(TestResult) after = test_suite_run(run, BACKEND_CUDA);
  conclude_tests(run, &after);
  if (after.status == STATUS_SKIPPED || after.job->outcome == JOB_TIMED_OUT ||
      run->request->changes->len == 0 || interrupt_pending())
    return;
  g_auto(TestResult) before = test_original(run);
  stage_conclude(run->stage, after.status, "after the rewrite, %s; before it, %s", after.reason,
                 before.reason);
}
