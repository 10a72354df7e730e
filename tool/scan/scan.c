#include "scan/scan.h"

#include "scan/classify/includes.h"
#include "scan/classify/names.h"
#include "scan/parse/fact_gatherer.h"
#include "scan/parse/planner.h"

#include <string.h>

static void free_scanned(void *data) {
  ScannedFile *file = data;
  file_uses_free(file->uses);
  source_file_free(file->source);
  if (file->includes) g_ptr_array_unref(file->includes);
  g_free(file);
}

static Scan *scan_new(void) {
  Scan *scan = g_new0(Scan, 1);
  scan->files = g_ptr_array_new_with_free_func(free_scanned);
  scan->context = g_ptr_array_new_with_free_func(free_scanned);
  scan->failures = g_ptr_array_new_with_free_func(g_free);
  scan->notes = g_ptr_array_new_with_free_func(g_free);
  return scan;
}

void scan_free(Scan *scan) {
  if (!scan) return;
  g_ptr_array_unref(scan->files);
  g_ptr_array_unref(scan->context);
  g_ptr_array_unref(scan->failures);
  g_ptr_array_unref(scan->notes);
  g_free(scan);
}

static bool parse_codebase(Codebase *codebase, Planner *planner, const Vocabulary *vocabulary,
                           Scan *scan, GError **error) {
  g_autoptr(FactGatherer) gatherer = fact_gatherer_new(codebase, vocabulary, scan);
  for (;;) {
    g_autoptr(GPtrArray) round = planner_next_round(planner);
    if (!round) return true;
    if (!fact_gatherer_run(gatherer, round, error)) return false;
  }
}

// A file with no use still matters in a unit that has some, for what it declares and includes.
static bool deserves_a_look(const ProjectFile *file) {
  return file->suspect || file->facts || file->closures;
}

static void note_missing_includes(Scan *scan, const FileUses *uses, const PolicySet *policies) {
  for (guint i = 0; i < uses->facts->len; i++) {
    const Fact *fact = &g_array_index(uses->facts, Fact, i);
    if (fact->kind != FACT_MISSING_INCLUDE ||
        policy_set_header(policies, fact->text, uses->source->name))
      continue;
    g_ptr_array_add(scan->notes,
                    g_strdup_printf("%s:%u: %s was not found, so it was not checked; if it is the "
                                    "project's, name its folder with -p or after -- with -I",
                                    uses->source->name,
                                    source_file_position(uses->source, fact->offset).line,
                                    fact->text));
    return; // One a file is enough to go on.
  }
}

static int compare_scanned(const void *a, const void *b) {
  return strcmp((*(ScannedFile *const *)a)->source->name, (*(ScannedFile *const *)b)->source->name);
}

static void find_neighbours(ProjectFile *file) {
  GPtrArray *neighbours = file->uses->neighbours;
  file->neighbour_of = file;
  g_ptr_array_add(neighbours, file->scanned);
  for (guint i = 0; file->closures && i < file->closures->len; i++) {
    const GPtrArray *closure = file->closures->pdata[i];
    for (guint j = 0; j < closure->len; j++) {
      ProjectFile *other = closure->pdata[j];
      if (other->neighbour_of == file || !other->scanned) continue;
      other->neighbour_of = file;
      g_ptr_array_add(neighbours, other->scanned);
    }
  }
  g_ptr_array_sort(neighbours, compare_scanned);
}

static void adopt_file(Scan *scan, const Codebase *codebase, ProjectFile *file) {
  bool wanted = codebase_wants(codebase, file);
  if (deserves_a_look(file)) codebase_restore_text(file);
  if (wanted && file->failure) g_ptr_array_add(scan->failures, g_strdup(file->failure));
  if (!file->source) return;
  file->scanned = g_new0(ScannedFile, 1);
  if ((file->closures || wanted) && !file->failure && deserves_a_look(file)) {
    file->uses = file_uses_new(file->source, g_steal_pointer(&file->facts));
    file->uses->kernel_source = file->kernel_source;
    file->uses->relocatable = file->relocatable;
  }
  *file->scanned = (ScannedFile){g_steal_pointer(&file->source), file->uses, NULL};
  g_ptr_array_add(wanted && !file->failure ? scan->files : scan->context, file->scanned);
}

static void link_includes(const ProjectFile *file) {
  if (!file->scanned || !file->leads_to) return;
  file->scanned->includes = g_ptr_array_new();
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, file->leads_to);
  for (void *target; g_hash_table_iter_next(&iterator, &target, NULL);)
    if (((ProjectFile *)target)->scanned)
      g_ptr_array_add(file->scanned->includes, ((ProjectFile *)target)->scanned);
  g_ptr_array_sort(file->scanned->includes, compare_scanned);
}

static void classify_files(Scan *scan, const Codebase *codebase, const Vocabulary *vocabulary) {
  const PolicySet *policies = codebase->request->policies;
  g_autoptr(GPtrArray) files = codebase_sorted_files(codebase);
  for (guint i = 0; i < files->len; i++) adopt_file(scan, codebase, files->pdata[i]);
  for (guint i = 0; i < files->len; i++) link_includes(files->pdata[i]);
  g_autoptr(Overview) overview = overview_new(files, policies, vocabulary);

  for (guint i = 0; i < files->len; i++) {
    ProjectFile *file = files->pdata[i];
    if (!file->uses || !codebase_wants(codebase, file)) continue;
    find_neighbours(file);
    names_classify(file->uses, overview);
    note_missing_includes(scan, file->uses, policies);
    bool shared_header = file->included && file->in_source_unit;
    char *note = shared_header ? includes_drop_dormant_names(file->uses, policies) : NULL;
    if (note) g_ptr_array_add(scan->notes, note);
  }
}

Scan *scan_run(const ScanRequest *request, GError **error) {
  g_autoptr(Vocabulary) vocabulary = vocabulary_new(request->policies, request->rule_words);
  g_autoptr(Prefilter) prefilter = prefilter_new(request->policies, vocabulary);
  g_autoptr(Codebase) codebase = codebase_new(request, prefilter);
  g_autoptr(Planner) planner = planner_new(codebase, error);
  g_autoptr(Scan) scan = scan_new();
  if (!planner || !parse_codebase(codebase, planner, vocabulary, scan, error)) return NULL;
  classify_files(scan, codebase, vocabulary);
  return g_steal_pointer(&scan);
}
