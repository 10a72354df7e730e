// Both sides are compiled by the same command at the same path, with their lines aligned, so that
// __FILE__ and __LINE__ agree. The rewritten side's PTX usually comes free from the CUDA build; it
// is compiled again only where that is missing or differs.
#include "verify/stages/ptx_stage.h"

#include "source/paths.h"
#include "verify/build/failure.h"
#include "verify/build/nvcc_edit.h"
#include "verify/build/record.h"
#include "verify/compare/ptx_text.h"
#include "verify/compare/ptx_units.h"
#include "verify/sandbox/interrupt.h"

#include <string.h>

enum { LISTED_PER_SOURCE = 5 };

typedef struct {
  const PtxUnit *unit;
  char *before, *after; // Folders of PTX files.
  bool settled;
} Comparison;

typedef struct {
  guint same, left_out, different, kernels, modules;
} Tally;

static GPtrArray *list_ptx(const char *folder) {
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));)
    if (g_str_has_suffix(name, ".ptx")) g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);
  return names;
}

static char *read_ptx(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  char *text = NULL;
  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static char *demangle(const char *symbol) {
  const char *mangled = g_str_has_prefix(symbol, "__nv_static_") ? strstr(symbol, "_Z") : symbol;
  const char *command[] = {"c++filt", "--", mangled ? mangled : symbol, NULL};
  g_autofree char *output = NULL;
  bool ran =
      g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                   NULL, NULL, &output, NULL, NULL, NULL);
  return g_strdup(ran && *output ? g_strchomp(output) : symbol);
}

static void list_differences(Run *run, const PtxUnit *unit, const char *ptx,
                             const GArray *differences) {
  static const char *const verbs[] = {"differs", "is gone", "is new"};
  const char *line = strstr(ptx, "\n.target ");
  const char *target = line ? line + strlen("\n.target ") : "";
  for (guint i = 0; i < MIN(differences->len, LISTED_PER_SOURCE); i++) {
    const PtxDifference *difference = &g_array_index(differences, PtxDifference, i);
    g_autofree char *name = demangle(difference->symbol);
    stage_add_detail(run->stage, "%s: %s %s %s for %.*s", unit->name, difference->kind, name,
                     verbs[difference->change], (int)strcspn(target, ",\n"), target);
    if (difference->change != PTX_CHANGED || i > 0) continue;
    stage_add_detail(run->stage, "  before: %.200s", difference->before);
    stage_add_detail(run->stage, "  after:  %.200s", difference->after);
  }
}

// The scratch folder will go, so PTX that differs is kept with the logs.
static void keep_ptx(const Run *run, guint number, const char *side, const char *name,
                     const char *text) {
  g_autofree char *path = g_strdup_printf("%s/%u.%s.%s", run->result->logs, number, side, name);
  g_file_set_contents(path, text, -1, NULL);
}

// With `reports`, a difference is listed and counted.
static bool is_same(Run *run, const Comparison *comparison, const char *after_folder, bool reports,
                    Tally *tally) {
  g_autoptr(GPtrArray) names = list_ptx(comparison->before);
  guint most_kernels = 0;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *before = read_ptx(comparison->before, names->pdata[i]);
    g_autofree char *after = read_ptx(after_folder, names->pdata[i]);
    guint kernels = 0;
    g_autoptr(GArray) differences = ptx_compare(before, after, &kernels);
    most_kernels = MAX(most_kernels, kernels);
    if (differences->len == 0) continue;
    if (!reports) return false;
    tally->different++;
    list_differences(run, comparison->unit, before, differences);
    keep_ptx(run, tally->different, "before", names->pdata[i], before);
    keep_ptx(run, tally->different, "after", names->pdata[i], after);
    return false;
  }
  tally->same++;
  tally->kernels += most_kernels;
  tally->modules += names->len;
  return true;
}

// Returns a job for each comparison that is not settled, in their order.
static GPtrArray *compile(Run *run, const GArray *comparisons, bool rewritten) {
  GPtrArray *jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < comparisons->len; i++) {
    const Comparison *comparison = &g_array_index(comparisons, Comparison, i);
    if (comparison->settled) continue;
    const char *folder = rewritten ? comparison->after : comparison->before;
    const PtxUnit *unit = comparison->unit;
    g_mkdir_with_parents(folder, 0700);
    g_auto(GStrv) words = nvcc_for_ptx((const char *const *)unit->words, unit->source, folder);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "nvcc");
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_ptr_array_add(jobs, job_new(unit->directory, (const char *const *)command));
  }
  if (jobs->len == 0) return jobs;
  run_step(run, rewritten ? "compiling the rewritten device code"
                          : "compiling the original device code");
  SourceVersion version = rewritten ? SOURCES_REWRITTEN_ALIGNED : SOURCES_ORIGINAL_ALIGNED;
  if (copy_write_sources(run->copy, version, &run->error)) run_jobs(run, BACKEND_CUDA, jobs);
  return jobs;
}

static void leave_out(Run *run, Comparison *comparison, Tally *tally, const char *why,
                      const char *more) {
  stage_add_detail(run->stage, "not compared: %s: %s%s", comparison->unit->name, why, more);
  comparison->settled = true;
  tally->left_out++;
}

static bool fail(Run *run, const Job *job, const char *what) {
  g_autofree char *outcome = job_describe_outcome(job);
  stage_conclude(run->stage, STATUS_FAILED, "nvcc %s on %s", outcome, what);
  failure_explain(run, job, true);
  return false;
}

// A source that the build derived from a rewritten one would have the same text on both sides.
static bool is_copy_of_rewritten(const Run *run, const char *path) {
  g_autofree char *text = NULL;
  if (copy_is_from_project(run->copy, path) || !g_file_get_contents(path, &text, NULL, NULL))
    return false;
  return strstr(text, "<acc/") || strstr(text, "accLaunch");
}

static bool compile_originals(Run *run, GArray *comparisons, Tally *tally) {
  g_autoptr(GPtrArray) jobs = compile(run, comparisons, false);
  for (guint i = 0; i < jobs->len; i++)
    if (((const Job *)jobs->pdata[i])->outcome == JOB_TIMED_OUT)
      return fail(run, jobs->pdata[i], "the original");
  for (guint i = 0; i < jobs->len; i++) {
    Comparison *comparison = &g_array_index(comparisons, Comparison, i);
    const PtxUnit *unit = comparison->unit;
    const Job *job = jobs->pdata[i];
    record_prune(comparison->before, true);
    g_autoptr(GPtrArray) modules = list_ptx(comparison->before);
    g_autofree char *error =
        job->outcome == JOB_PASSED ? NULL : failure_first_error(run, job, false);
    if (error)
      leave_out(run, comparison, tally, "the original does not compile: ", error);
    else if (modules->len == 0)
      leave_out(run, comparison, tally, "its flags make no PTX", "");
    else if (is_copy_of_rewritten(run, unit->path))
      leave_out(run, comparison, tally, "the build made it from a rewritten file", "");
    else
      comparison->settled = unit->kept && is_same(run, comparison, unit->kept, false, tally);
  }
  return !run->error && !interrupt_pending();
}

static bool compile_rewritten(Run *run, const GArray *comparisons, Tally *tally) {
  g_autoptr(GPtrArray) jobs = compile(run, comparisons, true);
  for (guint i = 0, next = 0; i < comparisons->len; i++) {
    const Comparison *comparison = &g_array_index(comparisons, Comparison, i);
    if (comparison->settled) continue;
    const Job *job = jobs->pdata[next++];
    if (job->outcome != JOB_PASSED)
      return fail(run, job, "a source that compiled before the rewrite");
    is_same(run, comparison, comparison->after, true, tally);
  }
  return true;
}

static void conclude(Run *run, const Tally *tally) {
  Stage *stage = run->stage;
  guint all = tally->same + tally->different + tally->left_out;
  const char *narrowed = run->request->settings->architectures;
  if (tally->different > 0) {
    stage_conclude(
        stage, STATUS_FAILED,
        "the device code of %u of %u CUDA source%s has changed; the PTX is with the logs",
        tally->different, all, plural(all));
  } else if (tally->same == 0) {
    stage_conclude(stage, STATUS_SKIPPED,
                   all ? "no CUDA source could be compared" : "the build compiles no CUDA source");
  } else {
    stage_conclude(stage, STATUS_PASSED,
                   "the same for %u of %u CUDA source%s (%u kernel%s, %u PTX file%s)%s%s",
                   tally->same, all, plural(all), tally->kernels, plural(tally->kernels),
                   tally->modules, plural(tally->modules), narrowed ? ", only for " : "",
                   narrowed ? narrowed : "");
  }
  run->ptx_left_out = tally->left_out;
}

static void clear_comparison(void *data) {
  g_free(((Comparison *)data)->before);
  g_free(((Comparison *)data)->after);
}

void ptx_stage(Run *run) {
  if (run->request->changes->len == 0) {
    stage_conclude(run->stage, STATUS_SKIPPED,
                   "nothing was rewritten, so there is nothing to compare");
    return;
  }
  copy_find_twins(run->copy);
  g_autoptr(GPtrArray) units = ptx_units_collect(run);
  g_autoptr(GArray) comparisons = g_array_new(FALSE, FALSE, sizeof(Comparison));
  g_array_set_clear_func(comparisons, clear_comparison);
  for (guint i = 0; i < units->len; i++) {
    Comparison comparison = {units->pdata[i],
                             g_strdup_printf("%s/ptx/%u/before", run->scratch->path, i),
                             g_strdup_printf("%s/ptx/%u/after", run->scratch->path, i), false};
    g_array_append_val(comparisons, comparison);
  }
  Tally tally = {0};
  if (compile_originals(run, comparisons, &tally) && compile_rewritten(run, comparisons, &tally))
    conclude(run, &tally);
  if (!run->error) copy_write_sources(run->copy, SOURCES_REWRITTEN, &run->error);
}
