#include "verify/compare/units.h"

#include "verify/build/compilations.h"
#include "verify/build/entries.h"
#include "verify/build/failure.h"
#include "verify/compare/repairs.h"
#include "verify/sandbox/interrupt.h"

#include <string.h>
#include <unistd.h>

typedef struct {
  const Run *run;
  GPtrArray *units;
  GHashTable *built;    // The paths of the sources that the build compiled.
  GHashTable *commands; // Each unit's command, apart from its outputs.
} Collection;

static void unit_free(void *data) {
  Unit *unit = data;
  g_free(unit->directory);
  g_strfreev(unit->command);
  g_strfreev(unit->variables);
  g_free(unit->source);
  g_free(unit->path);
  g_free(unit->name);
  g_free(unit->kept);
  for (Side side = 0; side < SIDE_COUNT; side++) {
    g_free(unit->folders[side]);
    job_free(unit->jobs[side]);
  }
  g_free(unit);
}

static bool is_new(Collection *collection, const Record *record, const CommandParts *parts,
                   const char *path) {
  if (!path_is_within(path, collection->run->scratch->tree) ||
      !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      (!record->folder && g_hash_table_contains(collection->built, path)))
    return false;
  // What clang compiled as CUDA has left no PTX, so its entry still goes to nvcc.
  if (record->folder && (parts->is_nvcc || !parts->has_kernels))
    g_hash_table_add(collection->built, g_strdup(path));
  const char *kind = parts->product == MAKES_DEVICE_CODE ? "/device" : "";
  g_autofree char *place = g_strconcat(record->directory, kind, NULL);
  g_auto(GStrv) command =
      command_for_dependencies((const char *const *)record->command, path, place);
  return g_hash_table_add(collection->commands, g_strjoinv("\n", command));
}

// `record` has no folder if it only stands for a command that the build did not run.
static void add_units(Collection *collection, const Record *record) {
  const Run *run = collection->run;
  g_auto(CommandParts) parts = command_read((const char *const *)record->command);
  if (parts.product == MAKES_TEXT || compilation_is_probe(record, &parts)) return;
  for (char **source = parts.sources; *source; source++) {
    g_autofree char *path = run_locate(run, record->directory, *source);
    if (!is_new(collection, record, &parts, path)) continue;
    Unit *unit = g_new(Unit, 1);
    *unit = (Unit){.directory = g_strdup(record->directory),
                   .command = g_strdupv(record->command),
                   .variables = g_strdupv(record->variables),
                   .source = g_strdup(*source),
                   .path = g_strdup(path),
                   .name = run_report_name(run, path),
                   .language = command_language(&parts, *source),
                   .has_host_code = parts.product != MAKES_DEVICE_CODE,
                   .kept = record->status == 0 ? g_strdup(record->folder) : NULL};
    unit->has_device_code = parts.is_nvcc && unit->language == LANGUAGE_CUDA;
    for (Side side = 0; side < SIDE_COUNT; side++)
      unit->folders[side] =
          g_strdup_printf("%s/units/%u/%s", run->scratch->path, collection->units->len,
                          side == SIDE_ORIGINAL ? "before" : "after");
    g_ptr_array_add(collection->units, unit);
  }
}

static int compare_units(const void *a, const void *b) {
  return strcmp((*(Unit *const *)a)->name, (*(Unit *const *)b)->name);
}

static GPtrArray *collect(const Run *run) {
  g_autoptr(GHashTable) built = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) commands = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Collection collection = {run, g_ptr_array_new_with_free_func(unit_free), built, commands};
  g_autoptr(GPtrArray) records = run->cuda_records ? records_read(run->cuda_records) : NULL;
  // In a build that passed, a compiler that failed was a probe.
  bool has_passed = run->result->stages[STAGE_CUDA_BUILD].status == STATUS_PASSED;
  for (guint i = 0; records && i < records->len; i++)
    if (!has_passed || ((const Record *)records->pdata[i])->status == 0)
      add_units(&collection, records->pdata[i]);
  // Without a database these commands are guesses, which are no match for a build's own.
  if (run->request->scan_request->database || collection.units->len == 0) {
    g_autoptr(GPtrArray) jobs = entries_as_jobs(run);
    for (guint i = 0; i < jobs->len; i++) {
      const Job *job = jobs->pdata[i];
      add_units(&collection, &(Record){.directory = job->directory, .command = job->arguments});
    }
  }
  g_ptr_array_sort(collection.units, compare_units);
  return collection.units;
}

static bool is_precompiled_header(const char *path) { return g_str_has_suffix(path, ".gch"); }

// GCC would read these on both sides, and they hold the rewritten text.
static void remove_precompiled_headers(const Run *run) {
  g_autoptr(GPtrArray) paths = copy_list_built(run->copy, is_precompiled_header);
  for (guint i = 0; i < paths->len; i++) unlink(paths->pdata[i]);
}

const GPtrArray *units_get(Run *run) {
  if (run->units) return run->units;
  g_auto(Repairs) repairs = repairs_find(run);
  copy_set_repairs(run->copy, repairs.texts);
  copy_find_twins(run->copy);
  remove_precompiled_headers(run);
  run->units = collect(run);
  return run->units;
}

Job *unit_job(const Unit *unit, GStrv command) {
  g_auto(GStrv) own = command;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (unit->variables && unit->variables[0]) {
    g_strv_builder_add(builder, "env");
    g_strv_builder_addv(builder, (const char **)unit->variables);
  }
  g_strv_builder_addv(builder, (const char **)own);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  return job_new(unit->directory, (const char *const *)arguments);
}

static bool fail(Run *run, const Job *job, const char *what) {
  g_autofree char *outcome = job_describe_outcome(job);
  stage_conclude(run->stage, STATUS_FAILED, "the compiler %s on %s", outcome, what);
  failure_explain(run, job, true);
  return false;
}

bool units_run_jobs(Run *run, const GPtrArray *jobs, Side side) {
  if (jobs->len == 0) return true;
  SourceVersion version =
      side == SIDE_ORIGINAL ? SOURCES_ORIGINAL_ALIGNED : SOURCES_REWRITTEN_ALIGNED;
  if (!copy_write_sources(run->copy, version, &run->error)) return false;
  run_jobs(run, BACKEND_CUDA, jobs);
  if (!copy_write_sources(run->copy, SOURCES_REWRITTEN, &run->error) || interrupt_pending())
    return false;
  for (guint i = 0; i < jobs->len; i++)
    if (((const Job *)jobs->pdata[i])->outcome == JOB_TIMED_OUT)
      return fail(run, jobs->pdata[i],
                  side == SIDE_ORIGINAL ? "the original" : "a rewritten source");
  return true;
}

static Job *job_to_compile(const Run *run, const Unit *unit, Side side) {
  g_mkdir_with_parents(unit->folders[side], 0700);
  bool wants_object = unit->has_host_code && stage_set_has(run->chosen, STAGE_HOST_CODE);
  return unit_job(unit, (wants_object ? command_for_object : command_for_ptx)(
                            (const char *const *)unit->command, unit->source, unit->folders[side]));
}

static bool compile_missing(Run *run, const GPtrArray *units, Side side) {
  g_autoptr(GPtrArray) jobs = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    if (unit->jobs[side]) continue;
    unit->jobs[side] = job_to_compile(run, unit, side);
    g_ptr_array_add(jobs, unit->jobs[side]);
  }
  if (jobs->len > 0)
    run_step(run,
             side == SIDE_ORIGINAL ? "compiling the original" : "compiling the rewritten code");
  if (!units_run_jobs(run, jobs, side)) return false;
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    if (g_ptr_array_find(jobs, unit->jobs[side], NULL))
      record_tidy(unit->folders[side], unit->source);
    if (side == SIDE_REWRITTEN && unit->jobs[side]->outcome != JOB_PASSED)
      return fail(run, unit->jobs[side], "a source that compiled before the rewrite");
  }
  return true;
}

// Returns whether the original is to be compiled once more.
static bool add_removed_overloads(Unit *unit) {
  if (!unit->has_device_code || unit->has_removed_overloads ||
      unit->jobs[SIDE_ORIGINAL]->outcome != JOB_FAILED)
    return false;
  g_auto(GStrv) plain = unit->command;
  unit->command = repairs_add_overloads((const char *const *)plain);
  unit->has_removed_overloads = true;
  g_clear_pointer(&unit->jobs[SIDE_ORIGINAL], job_free);
  return true;
}

bool units_compile(Run *run, const GPtrArray *units, Side side) {
  if (!compile_missing(run, units, side)) return false;
  bool tries_again = false;
  for (guint i = 0; i < units->len && side == SIDE_ORIGINAL; i++)
    tries_again |= add_removed_overloads(units->pdata[i]);
  return !tries_again || compile_missing(run, units, side);
}

void unit_leave_out(Run *run, const Unit *unit, const char *reason) {
  stage_add_detail(run->stage, "not compared: %s: %s", unit->name, reason);
  run->left_out[run->id]++;
}

// Whether the build generated this source from a rewritten one. It would have the same text on both
// sides, so comparing it would show nothing.
static bool is_made_from_rewritten(const Run *run, const char *path) {
  g_autofree char *text = NULL;
  if (copy_is_from_project(run->copy, path) || !g_file_get_contents(path, &text, NULL, NULL))
    return false;
  return strstr(text, "<acc/") || strstr(text, "accLaunch");
}

bool unit_is_comparable(Run *run, const Unit *unit) {
  const Job *job = unit->jobs[SIDE_ORIGINAL];
  if (job->outcome != JOB_PASSED) {
    g_autofree char *error = failure_first_error(run, job, true);
    g_autofree char *reason = g_strconcat("the original does not compile: ", error, NULL);
    unit_leave_out(run, unit, reason);
    return false;
  }
  if (!is_made_from_rewritten(run, unit->path)) return true;
  unit_leave_out(run, unit, "the build made it from a rewritten file");
  return false;
}
