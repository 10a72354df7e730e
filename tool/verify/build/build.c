#include "verify/build/build.h"

#include "verify/build/cmake_cache.h"
#include "verify/build/entries.h"
#include "verify/build/hidden_failure.h"
#include "verify/build/meson_options.h"

#include <string.h>

const char *build_system_name(const Run *run) {
  bool configured = run->project->build_folder != NULL;
  switch (run->project->system) {
  case BUILD_BY_COMMAND: return "--build-cmd";
  case BUILD_BY_CMAKE: return configured ? "CMake" : "CMake and its default options";
  case BUILD_BY_MESON: return configured ? "Meson" : "Meson and its default options";
  case BUILD_BY_MAKE: return "Make";
  default:
    return run->request->scan_request->database ? "the database's commands"
                                                : "one command for each source";
  }
}

char *build_cmake_program(const Run *run, const char *name) {
  const char *entry = g_str_equal(name, "ctest") ? "CMAKE_CTEST_COMMAND" : "CMAKE_COMMAND";
  g_autofree char *path = cmake_cache_value(run->project->build_folder, entry);
  return g_strdup(path && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) ? path : name);
}

char *build_cmake_configuration(const Run *run) {
  char *names = cmake_cache_value(run->project->build_folder, "CMAKE_DEFAULT_BUILD_TYPE");
  if (!names) names = cmake_cache_value(run->project->build_folder, "CMAKE_BUILD_TYPE");
  if (!names) names = cmake_cache_value(run->project->build_folder, "CMAKE_CONFIGURATION_TYPES");
  if (!names) return g_strdup("Debug");
  names[strcspn(names, ";")] = '\0';
  return names;
}

static Job *unless_passed(Job *job) {
  if (job->outcome != JOB_PASSED) return job;
  job_free(job);
  return NULL;
}

// A Makefile or a script may go on after a make in a subfolder has failed.
static Job *unless_passed_throughout(const Run *run, Job *job) {
  return hidden_failure_of_unrecorded_compiler(run, job) ? job : unless_passed(job);
}

static char *write_cmake_options(Run *run, Backend backend) {
  g_autofree char *script = cmake_cache_script(run->project->build_folder, run->scratch, backend,
                                               run->request->scan_request->toolkit);
  char *path =
      g_strdup_printf("%s/%s-options.cmake", run->result->logs, backend_row(backend)->name);
  g_file_set_contents(path, script, -1, NULL); // CMake will say if it is missing.
  return path;
}

static Job *configure_cmake(Run *run, Backend backend, const char *cmake, const char *source) {
  g_autofree char *options = write_cmake_options(run, backend);
  g_autofree char *generator = cmake_cache_value(run->project->build_folder, "CMAKE_GENERATOR");
  const char *arguments[] = {cmake,     "-C", options,           "-S",
                             source,    "-B", run->build_folder, generator ? "-G" : NULL,
                             generator, NULL};
  return unless_passed(run_command(run, backend, source, arguments));
}

static Job *build_by_cmake(Run *run, Backend backend, const char *source, const char *parallel) {
  g_autofree char *cmake = build_cmake_program(run, "cmake");
  g_autofree char *configuration = build_cmake_configuration(run);
  Job *failed = configure_cmake(run, backend, cmake, source);
  if (failed) return failed;
  run_start_records(run);
  const char *arguments[] = {cmake,         "--build", ".",      "--config",
                             configuration, "-j",      parallel, NULL};
  return unless_passed(run_command(run, backend, run->build_folder, arguments));
}

static Job *build_by_meson(Run *run, Backend backend, const char *source, const char *parallel) {
  g_auto(GStrv) setup =
      meson_setup_command(run->project->build_folder, run->scratch, run->build_folder);
  Job *failed = unless_passed(run_command(run, backend, source, (const char *const *)setup));
  if (failed) return failed;
  run_start_records(run);
  const char *arguments[] = {"meson", "compile", "-j", parallel, NULL};
  return unless_passed(run_command(run, backend, run->build_folder, arguments));
}

static Job *build_by_entries(Run *run, Backend backend) {
  g_autoptr(GPtrArray) jobs = entries_as_jobs(run);
  const Job *failed = run_jobs(run, backend, jobs);
  guint index = 0;
  return g_ptr_array_find(jobs, failed, &index) ? g_ptr_array_steal_index(jobs, index) : NULL;
}

Job *build_project(Run *run, Backend backend) {
  const Project *project = run->project;
  g_autofree char *parallel = g_strdup_printf("%d", run->pool.parallel);
  g_autofree char *source =
      project->source_folder ? scratch_path(run->scratch, project->source_folder) : NULL;
  // What CMake and Meson compile while they configure is a probe, and is not recorded.
  g_clear_pointer(&run->records, g_free);
  if (project->system != BUILD_BY_CMAKE && project->system != BUILD_BY_MESON)
    run_start_records(run);
  switch (project->system) {
  case BUILD_BY_COMMAND:
    return unless_passed_throughout(run,
                                    run_shell(run, backend, run->request->settings->build_command));
  case BUILD_BY_CMAKE: return build_by_cmake(run, backend, source, parallel);
  case BUILD_BY_MESON: return build_by_meson(run, backend, source, parallel);
  case BUILD_BY_MAKE: // Without -j: many a Makefile works only in order.
    return unless_passed_throughout(
        run, run_command(run, backend, source, (const char *[]){"make", NULL}));
  default: return build_by_entries(run, backend);
  }
}
