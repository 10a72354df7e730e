#include "verify/build/test_suite.h"

#include "verify/build/build.h"
#include "verify/build/faults.h"
#include "verify/build/hidden_failure.h"
#include "verify/build/make_variables.h"
#include "verify/build/test_witness.h"

#include <string.h>

// How CTest and Meson report one test.
static const char PASSED_TEST[] =
    "^ *\\d+/\\d+ (Test +#\\d+: .* Passed +[\\d.]+ sec|.* (OK|EXPECTEDFAIL) +[\\d.]+s\\b)";
static const char SKIPPED_TEST[] =
    "^ *\\d+/\\d+ (Test +#\\d+: .*\\*\\*\\*(Skipped|Not Run \\(Disabled\\))|.* SKIP +[\\d.]+s\\b)";
// How they, Automake and GoogleTest say that there was nothing to run.
static const char NO_TEST[] = "^(No tests were found!!!|No tests defined\\.|# TOTAL: +0|"
                              "\\[=+\\] 0 tests from 0 test \\w+ ran.*)$";
static const char SOME_TEST[] = "^(# PASS: +[1-9]|\\[ +PASSED +\\] [1-9])";

static const char IGNORED_ERROR[] = "^g?make\\S*: .* \\(ignored\\)$";

void test_result_clear(TestResult *result) {
  g_free(result->reason);
  job_free(result->job);
  g_strfreev(result->faults);
}

static guint count_lines(const char *output, const char *pattern) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  guint count = 0;
  for (g_regex_match(regex, output, 0, &match); g_match_info_matches(match); count++)
    g_match_info_next(match, NULL);
  return count;
}

// `counts` says that the command lists each test that it runs, so an empty list means that none
// ran. Without it, exit status 0 is enough.
static TestResult judge(Job *job, const char *name, bool counts) {
  if (job->outcome != JOB_PASSED) {
    g_autofree char *outcome = job_describe_outcome(job);
    return (TestResult){
        .status = STATUS_FAILED, .reason = g_strdup_printf("%s %s", name, outcome), .job = job};
  }
  g_autofree char *output = job_read_output(job);
  if (count_lines(output, IGNORED_ERROR) > 0)
    return (TestResult){
        .status = STATUS_SKIPPED,
        .reason = g_strdup_printf(
            "under %s, make ignored a command that failed, which may be a test", name),
        .job = job};
  guint passed = count_lines(output, PASSED_TEST), skipped = count_lines(output, SKIPPED_TEST);
  if (passed == 0 && (counts || skipped > 0 ||
                      (count_lines(output, NO_TEST) > 0 && count_lines(output, SOME_TEST) == 0)))
    return (TestResult){
        .status = STATUS_SKIPPED, .reason = g_strdup_printf("%s ran no test", name), .job = job};
  GString *reason = g_string_new(NULL);
  if (passed > 0)
    g_string_printf(reason, "%u test%s passed under %s", passed, plural(passed), name);
  else
    g_string_printf(reason, "%s passed", name);
  if (skipped > 0) g_string_append_printf(reason, ", and %u did not run", skipped);
  return (TestResult){.status = STATUS_PASSED,
                      .reason = g_string_free(reason, FALSE),
                      .job = job,
                      .listed = passed};
}

// A command of the user's may have built anywhere: likely in the work folder or just below it.
static char *find_build_folder(const Run *run, const char *work, const char *marker) {
  if (folder_holds(run->build_folder, marker)) return g_strdup(run->build_folder);
  if (run->project->system != BUILD_BY_COMMAND) return NULL;
  if (folder_holds(work, marker)) return g_strdup(work);
  g_autoptr(GDir) folder = g_dir_open(work, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(work, name, NULL);
    g_autofree char *real = path_resolve(child);
    if (path_is_within(real, run->scratch->tree) && folder_holds(child, marker) &&
        !scratch_is_borrowed(run->scratch, real + strlen(run->scratch->tree)))
      return g_steal_pointer(&child);
  }
  return NULL;
}

static TestResult run_ctest(Run *run, Backend backend, const char *folder) {
  g_autofree char *ctest = build_cmake_program(run, "ctest");
  g_autofree char *configuration = build_cmake_configuration(run);
  const char *arguments[] = {ctest, "--output-on-failure", "--no-tests=ignore",
                             "-C",  configuration,         NULL};
  return judge(run_command(run, backend, folder, arguments), "CTest", true);
}

static TestResult no_tests(void) {
  return (TestResult){
      .status = STATUS_SKIPPED,
      .reason = g_strdup("the project has no tests that could be found; give --test-cmd")};
}

// `make -p` also lists files that have no rule, such as a folder named "test".
static bool has_target(const char *database, const char *target) {
  g_autofree char *pattern = g_strdup_printf("(?<!# Not a target:\\n)^%s::?( [^=\\n]*)?$", target);
  return count_lines(database, pattern) > 0;
}

static GStrv join_words(char *const *first, const char *const *second) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_addv(words, (const char **)first);
  g_strv_builder_addv(words, (const char **)second);
  return g_strv_builder_end(words);
}

static TestResult run_make(Run *run, Backend backend, const char *folder) {
  g_auto(GStrv) make = make_with_variables(run, backend, folder);
  // The goal exists and has no rule, so make reads the Makefile and runs nothing.
  g_auto(GStrv) query =
      join_words(make, (const char *[]){"-p", "-q", "-R", "-r", "/dev/null", NULL});
  g_auto(GStrv) in_english =
      join_words((char *[]){"env", "LC_ALL=C", NULL}, (const char *const *)query);
  g_autofree char *database = run_query(run, backend, folder, (const char *const *)in_english);
  const char *target = has_target(database, "check") ? "check" : "test";
  if (!has_target(database, target)) return no_tests();
  g_auto(GStrv) command = join_words(make, (const char *[]){target, NULL});
  g_autofree char *text = g_strjoinv(" ", command);
  g_autofree char *restored = scratch_restore(run->scratch, text);
  g_autofree char *name = g_strdup_printf("`%s`", restored);
  TestResult result =
      judge(run_command(run, backend, folder, (const char *const *)command), name, false);
  result.is_make_target = true;
  return result;
}

static TestResult find_and_run(Run *run, Backend backend) {
  const Project *project = run->project;
  const char *command = run->request->settings->test_command;
  if (command) return judge(run_shell(run, backend, command), "--test-cmd", false);

  g_autofree char *work =
      scratch_path(run->scratch, project->system == BUILD_BY_MAKE ? project->source_folder
                                                                  : project->work_folder);
  g_autofree char *ctest_folder = find_build_folder(run, work, "CTestTestfile.cmake");
  if (ctest_folder) return run_ctest(run, backend, ctest_folder);
  g_autofree char *meson_folder = find_build_folder(run, work, "meson-private");
  if (meson_folder) {
    const char *arguments[] = {"meson", "test", "--print-errorlogs", NULL};
    return judge(run_command(run, backend, meson_folder, arguments), "Meson", true);
  }
  bool may_use_make = project->system == BUILD_BY_MAKE || project->system == BUILD_BY_COMMAND;
  return may_use_make && folder_has_makefile(work) ? run_make(run, backend, work) : no_tests();
}

static void amend(TestResult *result, StageStatus status, const char *joint, const char *more) {
  char *reason = g_strconcat(result->reason, joint, more, NULL);
  g_free(result->reason);
  result->reason = reason;
  result->status = status;
}

// A Make target may build and run its tests in a shell loop, which hides a failure. Tests that
// CTest or Meson listed are not checked: those lose no status, and may have a test that is meant
// not to compile.
static void check_hidden_failures(Run *run, TestResult *result) {
  if (!result->job || result->job->outcome != JOB_PASSED || result->listed > 0) return;
  Job *failed = hidden_failure_of_compiler(run);
  if (!failed) {
    if (hidden_failure_of_make(result->job))
      amend(result, STATUS_FAILED, ", but a make that it ran failed", "");
    return;
  }
  g_autofree char *outcome = job_describe_outcome(failed);
  amend(result, STATUS_FAILED, ", but a compiler that it ran ", outcome);
  job_free(result->job);
  result->job = failed;
}

static void check_kernels(TestResult *result) {
  if (!result->faults[0] || !result->job) return;
  g_autofree char *faults = faults_count(result->faults);
  amend(result, STATUS_FAILED,
        result->status == STATUS_FAILED ? ", after " : ", but the backend reported ", faults);
}

TestResult test_suite_run(Run *run, Backend backend) {
  static const char NO_BACKEND[] = ", but ran no program that uses the backend";
  TestWitness *witness = test_witness_start(run);
  run_start_records(run);
  TestResult result = find_and_run(run, backend);
  Testimony testimony = test_witness_finish(witness, backend);
  g_autofree char *old_program = testimony.old_program;
  result.faults = testimony.faults;
  check_hidden_failures(run, &result);
  check_kernels(&result);
  bool passed = result.status == STATUS_PASSED;
  run->tests_skip_backend[backend] = !testimony.used_backend;
  if (old_program) {
    amend(&result, passed ? STATUS_SKIPPED : result.status,
          ", but it ran a program that this build did not make: ", old_program);
  } else if (passed && !testimony.used_backend) {
    // Nothing but its name says that a Make target runs tests.
    if (result.is_make_target)
      amend(&result, STATUS_SKIPPED, NO_BACKEND, "; give --test-cmd");
    else if (testimony.used_build || result.listed > 0)
      amend(&result, STATUS_PASSED, NO_BACKEND, "");
    else
      amend(&result, STATUS_SKIPPED, ", but ran nothing that was built", "; make it run the tests");
  }
  return result;
}
