#include "verify/stages/ptx_stage.h"

#include "source/paths.h"
#include "verify/compare/demangle.h"
#include "verify/compare/ptx_text.h"
#include "verify/compare/units.h"

#include <string.h>

enum { LISTED_PER_SOURCE = 5 };

typedef struct {
  guint same, different, kernels, modules;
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

static void list_differences(Run *run, const Unit *unit, const char *ptx,
                             const GArray *differences) {
  static const char *const verbs[] = {"differs", "is gone", "is new"};
  const char *line = strstr(ptx, "\n.target ");
  const char *target = line ? line + strlen("\n.target ") : "";
  for (guint i = 0; i < MIN(differences->len, LISTED_PER_SOURCE); i++) {
    const PtxDifference *difference = &g_array_index(differences, PtxDifference, i);
    g_autofree char *name = demangle(difference->symbol);
    stage_add_detail(run->stage, "%s: %s %s %s for %.*s", unit->name,
                     ptx_item_kind_name(difference->kind), name, verbs[difference->change],
                     (int)strcspn(target, ",\n"), target);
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
static bool is_same(Run *run, const Unit *unit, const char *after_folder, bool reports,
                    Tally *tally) {
  g_autoptr(GPtrArray) names = list_ptx(unit->folders[SIDE_ORIGINAL]);
  guint most_kernels = 0;
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *before = read_ptx(unit->folders[SIDE_ORIGINAL], names->pdata[i]);
    g_autofree char *after = read_ptx(after_folder, names->pdata[i]);
    guint kernels = 0;
    g_autoptr(GArray) differences = ptx_compare(before, after, &kernels);
    most_kernels = MAX(most_kernels, kernels);
    if (differences->len == 0) continue;
    if (!reports) return false;
    tally->different++;
    list_differences(run, unit, before, differences);
    keep_ptx(run, tally->different, "before", names->pdata[i], before);
    keep_ptx(run, tally->different, "after", names->pdata[i], after);
    return false;
  }
  tally->same++;
  tally->kernels += most_kernels;
  tally->modules += names->len;
  return true;
}

// Returns the units whose rewritten side has to be compiled.
static GPtrArray *compare_with_build(Run *run, const GPtrArray *units, Tally *tally) {
  GPtrArray *unsettled = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    if (!unit_is_comparable(run, unit)) continue;
    g_autoptr(GPtrArray) modules = list_ptx(unit->folders[SIDE_ORIGINAL]);
    if (modules->len == 0)
      unit_leave_out(run, unit, "its flags make no PTX");
    else if (!unit->kept || !is_same(run, unit, unit->kept, false, tally))
      g_ptr_array_add(unsettled, unit);
  }
  return unsettled;
}

static void conclude(Run *run, const Tally *tally, guint all) {
  Stage *stage = run->stage;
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
}

void ptx_stage(Run *run) {
  const GPtrArray *all = units_get(run);
  g_autoptr(GPtrArray) units = g_ptr_array_new();
  for (guint i = 0; i < all->len; i++)
    if (((const Unit *)all->pdata[i])->has_device_code) g_ptr_array_add(units, all->pdata[i]);
  if (!units_compile(run, units, SIDE_ORIGINAL)) return;
  Tally tally = {0};
  g_autoptr(GPtrArray) unsettled = compare_with_build(run, units, &tally);
  if (!units_compile(run, unsettled, SIDE_REWRITTEN)) return;
  for (guint i = 0; i < unsettled->len; i++) {
    const Unit *unit = unsettled->pdata[i];
    is_same(run, unit, unit->folders[SIDE_REWRITTEN], true, &tally);
  }
  conclude(run, &tally, units->len);
}
