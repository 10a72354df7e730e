#include "verify/stages/rescan.h"

#include "verify/sandbox/line_shift.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LISTED_LIMIT = 50 };

static char *move(const Scratch *scratch, const char *path) {
  g_autofree char *real = path_resolve(path);
  bool copied = scratch_is_in_top(scratch, real) && !scratch_is_borrowed(scratch, real);
  return copied ? scratch_path(scratch, real) : g_strdup(path);
}

// Nothing has been built in the copy yet, so generated headers are read where the user has them.
static char *move_if_copied(const Scratch *scratch, const char *path) {
  g_autofree char *moved = g_path_is_absolute(path) ? move(scratch, path) : NULL;
  return moved && g_file_test(moved, G_FILE_TEST_EXISTS) ? g_steal_pointer(&moved) : g_strdup(path);
}

static GStrv move_paths(const Run *run, GStrv paths, bool are_folders) {
  const char *build_folder = run->project->build_folder;
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  for (; paths && *paths; paths++) {
    g_autofree char *moved = move_if_copied(run->scratch, *paths);
    g_autofree char *real = path_resolve(*paths);
    g_strv_builder_add(result, moved);
    if (are_folders && build_folder && path_is_within(real, build_folder) &&
        !g_str_equal(moved, *paths))
      g_strv_builder_add(result, *paths);
  }
  return g_strv_builder_end(result);
}

static GPtrArray *move_entries(const Run *run, const Database *database) {
  GPtrArray *entries = g_ptr_array_new_with_free_func((GDestroyNotify)compile_entry_free);
  for (guint i = 0; database && i < database->entries->len; i++) {
    const CompileEntry *entry = database->entries->pdata[i];
    CompileEntry *moved = g_new(CompileEntry, 1);
    *moved = (CompileEntry){
        .file = move_if_copied(run->scratch, entry->file),
        .directory = move_if_copied(run->scratch, entry->directory),
        .arguments = g_strdupv(entry->arguments),
        .language = entry->language,
        .uses_nvcc = entry->uses_nvcc,
        .parse_flags = g_strdupv(entry->parse_flags),
        .include_dirs = move_paths(run, entry->include_dirs, true),
        .system_dirs = move_paths(run, entry->system_dirs, true),
        .forced_includes = move_paths(run, entry->forced_includes, false),
    };
    g_ptr_array_add(entries, moved);
  }
  return entries;
}

// Relative paths after `--` mean what they would in the copy of the current folder.
static Scan *scan_in_folder(const ScanRequest *request, const char *folder, GError **error) {
  g_autofree char *current = g_get_current_dir();
  bool moved = request->extra_flags && *request->extra_flags && chdir(folder) == 0;
  g_autoptr(Scan) scan = scan_run(request, error);
  if (!moved || chdir(current) == 0 || !scan) return g_steal_pointer(&scan);
  g_set_error(error, VERIFY_ERROR, 0, "cannot return to %s: %s; run again from another folder",
              current, g_strerror(errno));
  return NULL;
}

static Scan *scan_copy(const Run *run, GError **error) {
  const ScanRequest *original = run->request->scan_request;
  g_autofree char *root = scratch_path(run->scratch, original->root);
  g_autofree char *current = move_if_copied(run->scratch, run->project->work_folder);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < original->paths->len; i++)
    g_ptr_array_add(paths, move_if_copied(run->scratch, original->paths->pdata[i]));
  g_autoptr(GPtrArray) entries = move_entries(run, original->database);
  Database database = {.path = original->database ? original->database->path : NULL,
                       .entries = entries};
  g_auto(GStrv) flags = scratch_relocate_all(run->scratch, original->extra_flags);

  ScanRequest request = *original;
  request.root = root;
  request.progress = NULL; // The stage's own line is on show.
  request.paths = paths;
  request.database = original->database ? &database : NULL;
  request.extra_flags = (const char *const *)flags;
  return scan_in_folder(&request, current, error);
}

static guint original_line(const Run *run, const Finding *finding) {
  g_autofree char *path = scratch_restore(run->scratch, finding->file->path);
  const Change *change = run_find_change(run, path);
  return change ? line_shift_original(change, finding->position.line) : finding->position.line;
}

// A message's first sentence says what was found, and the rest is advice. Each advice is given
// once, and `advised` maps it to the place of the finding that has it.
static void list_finding(Run *run, const Finding *finding, guint line, GHashTable *advised) {
  const char *kind = finding_is_automatic(finding) ? "automatic" : "manual";
  g_autofree char *place = g_strdup_printf("%s:%u", finding->file->name, line);
  const char *advice = strstr(finding->message, ". ");
  const char *earlier = advice ? g_hash_table_lookup(advised, advice) : NULL;
  if (earlier) {
    stage_add_detail(run->stage, "%s: %s: %.*s. See the advice at %s.", kind, place,
                     (int)(advice - finding->message), finding->message, earlier);
    return;
  }
  stage_add_detail(run->stage, "%s: %s: %s", kind, place, finding->message);
  if (advice) g_hash_table_insert(advised, (char *)advice, g_steal_pointer(&place));
}

static guint list_findings(Run *run, const GPtrArray *findings, bool automatic) {
  g_autoptr(GHashTable) advised = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  guint count = 0;
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    if (finding_is_automatic(finding) != automatic) continue;
    guint line = original_line(run, finding);
    if (++count <= LISTED_LIMIT) list_finding(run, finding, line, advised);
    if (automatic) continue;
    ManualUse use = {g_strdup(finding->file->name), g_strdup(finding->name),
                     g_strdup(finding->message), line};
    g_array_append_val(run->manual, use);
  }
  if (count > LISTED_LIMIT) stage_add_detail(run->stage, "and %u more", count - LISTED_LIMIT);
  return count;
}

void rescan_stage(Run *run) {
  run_step(run, "scanning the rewritten copy");
  g_autoptr(Scan) scan = scan_copy(run, &run->error);
  if (!scan) return;
  for (guint i = 0; i < scan->failures->len; i++) {
    g_autofree char *failure = scratch_restore(run->scratch, scan->failures->pdata[i]);
    stage_add_detail(run->stage, "%s", failure);
  }
  g_autoptr(GPtrArray) findings = run->request->find(scan, run->request->find_data);
  guint automatic = list_findings(run, findings, true);
  guint manual = list_findings(run, findings, false);
  if (scan->failures->len > 0)
    stage_conclude(run->stage, STATUS_FAILED, "not every rewritten file could be scanned");
  else if (automatic > 0)
    stage_conclude(run->stage, STATUS_FAILED,
                   "the rewrite left %u automatic finding%s; check that no policy maps to a name "
                   "which is itself mapped",
                   automatic, plural(automatic));
  else if (manual > 0)
    stage_conclude(run->stage, STATUS_PASSED, "no automatic finding is left, but %u manual one%s",
                   manual, plural(manual));
  else
    stage_conclude(run->stage, STATUS_PASSED, "no finding is left");
}
