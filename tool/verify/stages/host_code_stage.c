// The original's object is compared with up to three objects of the rewritten side, from the
// cheapest to make to the dearest, until one is the same: the CUDA build's own, one compiled with
// its lines aligned to the original's, and one compiled with the original's strings (see
// host_text.h).
#include "verify/stages/host_code_stage.h"

#include "locate/installation.h"
#include "verify/compare/demangle.h"
#include "verify/compare/dependencies.h"
#include "verify/compare/host_text.h"
#include "verify/compare/repairs.h"
#include "verify/record/record.h"

#include <gio/gio.h>
#include <jansson.h>

enum { LISTED_PER_SOURCE = 5, LISTED_IN_REPORT = 20 };

typedef struct {
  Run *run;
  Renames *renames;
  char *renames_file;
  GTree *strings; // The lines that list the strings which differ, and may.
  guint same, different, functions;
} Tally;

static Renames *collect_renames(const Run *run, const Repairs *repairs) {
  Renames *renames = renames_new();
  for (guint i = 0; i < run->request->changes->len; i++) {
    const Change *change = run->request->changes->pdata[i];
    for (guint k = 0; k < change->edits->len; k++) {
      const Edit *edit = &g_array_index(change->edits, Edit, k);
      g_autofree char *original = g_strndup(change->file->text + edit->offset, edit->length);
      const char *repaired = g_hash_table_lookup(repairs->texts, edit);
      renames_add(renames, repaired ? repaired : original, edit->text);
      // Where a macro expands its argument before it makes a string of it, the neutral name has
      // become CUDA's main name, which need not be the alias that the source had.
      const Entry *expanded = policy_set_original(run->request->scan_request->policies, edit->text);
      if (expanded && !repaired) renames_add(renames, original, expanded->name);
    }
  }
  return renames;
}

// What compare/objects/difference.h describes, or NULL with an error.
static json_t *compare(const Tally *tally, const char *before, const char *after, GError **error) {
  g_autofree char *program = installation_path("libexec/acc-rewrite/compare-objects");
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, error,
                       program, before, after, tally->renames_file, NULL);
  g_autofree char *output = NULL, *errors = NULL;
  if (!process || !g_subprocess_communicate_utf8(process, NULL, NULL, &output, &errors, error))
    return NULL;
  json_t *result = g_subprocess_get_successful(process) ? json_loads(output, 0, NULL) : NULL;
  if (!result)
    g_set_error(error, VERIFY_ERROR, 0, "%s",
                *errors ? g_strchomp(errors) : "compare-objects crashed");
  return result;
}

static const char *text_in(const json_t *object, const char *key) {
  return json_string_value(json_object_get(object, key));
}

static void note_string(Tally *tally, const Unit *unit, const char *before, const char *after) {
  g_tree_insert(tally->strings, g_strdup_printf("%s: %s becomes %s", unit->name, before, after),
                NULL);
}

// Counts the unit as the same, if it is.
static bool accept(Tally *tally, const Unit *unit, const json_t *result) {
  if (!result || json_array_size(json_object_get(result, "differences")) > 0) return false;
  const json_t *strings = json_object_get(result, "strings");
  for (gsize i = 0; i < json_array_size(strings); i++) {
    const json_t *pair = json_array_get(strings, i);
    note_string(tally, unit, json_string_value(json_array_get(pair, 0)),
                json_string_value(json_array_get(pair, 1)));
  }
  tally->same++;
  tally->functions += (guint)json_integer_value(json_object_get(result, "functions"));
  return true;
}

static bool try_folder(Tally *tally, const Unit *unit, const char *folder) {
  json_t *result = folder && folder_holds(folder, RECORD_OBJECT)
                       ? compare(tally, unit->folders[SIDE_ORIGINAL], folder, NULL)
                       : NULL;
  bool is_same = accept(tally, unit, result);
  json_decref(result);
  return is_same;
}

static void list_difference(Stage *stage, const Unit *unit, const json_t *difference) {
  const char *user = text_in(difference, "user");
  g_autofree char *line = g_strdup_printf(
      "%s %s %s%s%s", text_in(difference, "kind"), text_in(difference, "symbol"),
      text_in(difference, "change"), user ? "; it is used by function " : "", user ? user : "");
  g_autofree char *readable = demangle(line);
  stage_add_detail(stage, "%s: %s", unit->name, readable);
  if (!text_in(difference, "before")) return;
  g_autofree char *before = demangle(text_in(difference, "before"));
  g_autofree char *after = demangle(text_in(difference, "after"));
  stage_add_detail(stage, "  before: %.300s", before);
  stage_add_detail(stage, "  after:  %.300s", after);
}

// The scratch folder will go, so objects that differ are kept with the logs.
static void keep_object(const Tally *tally, const char *folder, const char *side) {
  g_autoptr(GFile) from = g_file_new_build_filename(folder, RECORD_OBJECT, NULL);
  g_autofree char *name = g_strdup_printf("%u.%s.o", tally->different, side);
  g_autoptr(GFile) to = g_file_new_build_filename(tally->run->result->logs, name, NULL);
  g_file_copy(from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL);
}

static void report(Tally *tally, const Unit *unit, const json_t *result, const char *before,
                   const char *after) {
  Stage *stage = tally->run->stage;
  const json_t *differences = json_object_get(result, "differences");
  gsize count = json_array_size(differences);
  for (gsize i = 0; i < MIN(count, LISTED_PER_SOURCE); i++)
    list_difference(stage, unit, json_array_get(differences, i));
  if (count > LISTED_PER_SOURCE)
    stage_add_detail(stage, "%s: and %zu more", unit->name, count - LISTED_PER_SOURCE);
  tally->different++;
  keep_object(tally, before, "before");
  keep_object(tally, after, "after");
}

static const char *best_folder(const Restoration *restoration, Side side) {
  return restoration->folders[side] ? restoration->folders[side] : restoration->unit->folders[side];
}

static void settle(Tally *tally, const Restoration *restoration) {
  const Unit *unit = restoration->unit;
  const char *before = best_folder(restoration, SIDE_ORIGINAL);
  const char *after = best_folder(restoration, SIDE_REWRITTEN);
  g_autoptr(GError) error = NULL;
  json_t *result = compare(tally, before, after, &error);
  if (!result) {
    unit_leave_out(tally->run, unit, error->message);
  } else if (accept(tally, unit, result)) {
    GHashTableIter strings;
    g_hash_table_iter_init(&strings, restoration->strings);
    for (void *new, *old; g_hash_table_iter_next(&strings, &new, &old);)
      note_string(tally, unit, old, new);
  } else {
    report(tally, unit, result, before, after);
  }
  json_decref(result);
}

static bool compare_units(Tally *tally, const GPtrArray *units) {
  Run *run = tally->run;
  if (!units_compile(run, units, SIDE_ORIGINAL)) return false;
  run_step(run, "comparing objects");
  g_autoptr(GPtrArray) to_align = g_ptr_array_new();
  for (guint i = 0; i < units->len; i++) {
    Unit *unit = units->pdata[i];
    if (unit_is_comparable(run, unit) && !try_folder(tally, unit, unit->kept))
      g_ptr_array_add(to_align, unit);
  }

  if (!units_compile(run, to_align, SIDE_REWRITTEN)) return false;
  g_autoptr(GPtrArray) to_restore = g_ptr_array_new();
  for (guint i = 0; i < to_align->len; i++) {
    Unit *unit = to_align->pdata[i];
    if (!try_folder(tally, unit, unit->folders[SIDE_REWRITTEN])) g_ptr_array_add(to_restore, unit);
  }

  g_autoptr(GArray) restorations = host_text_compile(run, to_restore, tally->renames);
  for (guint i = 0; restorations && i < restorations->len; i++)
    settle(tally, &g_array_index(restorations, Restoration, i));
  return restorations != NULL;
}

// The report gets the first few, and a file with the logs gets them all.
static void list_allowed(Run *run, const char *label, const GPtrArray *lines, const char *file) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = scratch_restore(run->scratch, lines->pdata[i]);
    if (i < LISTED_IN_REPORT) stage_add_detail(run->stage, "%s: %.400s", label, line);
    g_string_append_printf(text, "%s\n", line);
  }
  if (lines->len <= LISTED_IN_REPORT) return;
  g_autofree char *path = g_build_filename(run->result->logs, file, NULL);
  g_file_set_contents(path, text->str, (gssize)text->len, NULL);
  stage_add_detail(run->stage, "%s: and %u more; all are in %s", label,
                   lines->len - LISTED_IN_REPORT, path);
}

static void conclude_same(const Tally *tally, guint all, const Repairs *repairs) {
  Run *run = tally->run;
  g_autoptr(GPtrArray) strings = g_ptr_array_new();
  for (GTreeNode *node = g_tree_node_first(tally->strings); node; node = g_tree_node_next(node))
    g_ptr_array_add(strings, g_tree_node_key(node));
  list_allowed(run, "removed from CUDA", repairs->lines, "removed-from-cuda.txt");
  list_allowed(run, "string", strings, "strings.txt");
  g_autoptr(GString) but = g_string_new(NULL);
  if (strings->len > 0)
    g_string_printf(but, ", but for %u string%s made from a rewritten name", strings->len,
                    plural(strings->len));
  if (repairs->lines->len > 0)
    g_string_append_printf(but, "%s %u use%s of what CUDA has removed",
                           but->len ? " and" : ", but for", repairs->lines->len,
                           plural(repairs->lines->len));
  stage_conclude(run->stage, STATUS_PASSED, "the same for %u of %u source%s (%u function%s)%s",
                 tally->same, all, plural(all), tally->functions, plural(tally->functions),
                 but->str);
}

static void conclude(const Tally *tally, guint all, const Repairs *repairs) {
  Stage *stage = tally->run->stage;
  if (tally->different > 0)
    stage_conclude(stage, STATUS_FAILED,
                   "the host code of %u of %u source%s has changed; the objects are with the logs",
                   tally->different, all, plural(all));
  else if (tally->same == 0)
    stage_conclude(stage, STATUS_SKIPPED,
                   all ? "no source could be compared"
                       : "the build compiles no rewritten host code");
  else
    conclude_same(tally, all, repairs);
}

static int compare_lines(const void *a, const void *b, G_GNUC_UNUSED void *data) {
  return g_strcmp0(a, b);
}

void host_code_stage(Run *run) {
  g_autoptr(GPtrArray) units = dependencies_select_affected(run, units_get(run));
  if (!units) return;
  g_auto(Repairs) repairs = repairs_find(run);
  g_autoptr(Renames) renames = collect_renames(run, &repairs);
  g_autofree char *renames_file = run_path(run, "renames.json");
  g_autoptr(GTree) strings = g_tree_new_full(compare_lines, NULL, g_free, NULL);
  Tally tally = {.run = run, .renames = renames, .renames_file = renames_file, .strings = strings};
  if (!renames_save(renames, renames_file)) {
    g_set_error(&run->error, VERIFY_ERROR, 0, "cannot write %s; set TMPDIR to a folder with room",
                renames_file);
    return;
  }
  if (!compare_units(&tally, units)) return;
  for (guint i = 0; i < units->len; i++) {
    const Unit *unit = units->pdata[i];
    if (unit->has_removed_overloads && unit->jobs[SIDE_ORIGINAL]->outcome == JOB_PASSED)
      repairs_note_overloads(&repairs, unit->name);
  }
  conclude(&tally, units->len, &repairs);
}
