#include "verify/build/coverage.h"

#include "verify/build/compilations.h"
#include "verify/build/macros.h"

enum { LISTED_LIMIT = 5 };

static bool made_code(const Compilation *compilation) {
  return compilation->record->status == 0 && compilation->parts.product != MAKES_TEXT;
}

// Of const Record.
static GPtrArray *find_records(const GArray *compilations, const char *path) {
  GPtrArray *records = g_ptr_array_new();
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (made_code(each) && compilation_reads(each, path))
      g_ptr_array_add(records, (void *)each->record);
  }
  return records;
}

// A file that no command names may still have been compiled: in a unity build, from a staged copy,
// or by a compiler that acc-cc does not see. Where that is possible, a file counts as compiled if
// the build opened it.
static bool may_compile_kernels_unseen(const GArray *compilations) {
  for (guint i = 0; i < compilations->len; i++) {
    const Compilation *each = &g_array_index(compilations, Compilation, i);
    if (made_code(each) && each->parts.has_kernels) return true;
  }
  return compilations->len == 0;
}

// From a file's path to a list of its entries.
static GHashTable *index_entries(const Database *database) {
  GHashTable *index =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; database && i < database->entries->len; i++) {
    CompileEntry *entry = database->entries->pdata[i];
    if (!g_hash_table_contains(index, entry->file))
      g_hash_table_insert(index, entry->file, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(index, entry->file), entry);
  }
  return index;
}

// What became of the rewritten sources in one build.
typedef struct {
  GPtrArray *missed_kernels; // The names of the kernel sources that it did not compile.
  guint compiled_kernels;
  guint as_in_database, otherwise; // How many it compiled with the database's macros, and without.
  GPtrArray *other_macros;         // How those differ, in words.
} Coverage;

static void coverage_clear(Coverage *coverage) {
  g_ptr_array_unref(coverage->missed_kernels);
  g_ptr_array_unref(coverage->other_macros);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Coverage, coverage_clear)

// A source may be compiled for several targets. One with the entry's macros is enough.
static void compare_macros(const CompileEntry *entry, const GPtrArray *records,
                           const MacroTests *tests, Coverage *coverage) {
  g_autoptr(GPtrArray) nearest = NULL;
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    g_autoptr(CompileEntry) built = compile_entry_new(record->directory, entry->file,
                                                      (const char *const *)record->command, NULL);
    g_autoptr(GPtrArray) differences = macros_compare(entry, built ? built : entry, tests);
    if (nearest && nearest->len <= differences->len) continue;
    g_clear_pointer(&nearest, g_ptr_array_unref);
    nearest = g_steal_pointer(&differences);
  }
  if (!nearest) return;
  if (nearest->len > 0)
    coverage->otherwise++;
  else
    coverage->as_in_database++;
  for (guint i = 0; i < nearest->len; i++)
    if (!g_ptr_array_find_with_equal_func(coverage->other_macros, nearest->pdata[i], g_str_equal,
                                          NULL))
      g_ptr_array_add(coverage->other_macros, g_strdup(nearest->pdata[i]));
}

static Coverage measure_coverage(const Run *run, const GArray *compilations, const bool *opened) {
  const Database *database = run->request->scan_request->database;
  g_autoptr(GHashTable) index = index_entries(database);
  g_auto(MacroTests) tests = macro_tests_find(run->request->changes);
  bool trusts_opening = may_compile_kernels_unseen(compilations);
  Coverage coverage = {.missed_kernels = g_ptr_array_new(),
                       .other_macros = g_ptr_array_new_with_free_func(g_free)};
  for (guint i = 0; i < run->request->changes->len; i++) {
    const SourceFile *file = ((const Change *)run->request->changes->pdata[i])->file;
    const GPtrArray *entries = g_hash_table_lookup(index, file->path);
    g_autofree char *path = scratch_path(run->scratch, file->path);
    g_autoptr(GPtrArray) records = find_records(compilations, path);
    bool has_kernels = !database && language_of_source(file->path) == LANGUAGE_CUDA;
    for (guint k = 0; entries && k < entries->len; k++) {
      const CompileEntry *entry = entries->pdata[k];
      compare_macros(entry, records, &tests, &coverage);
      has_kernels |= entry->language == LANGUAGE_CUDA;
    }
    if (!has_kernels) continue;
    if (records->len > 0 || (trusts_opening && (!opened || opened[i])))
      coverage.compiled_kernels++;
    else
      g_ptr_array_add(coverage.missed_kernels, file->name);
  }
  return coverage;
}

static char *list_some(const GPtrArray *items) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(items->len, LISTED_LIMIT); i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)items->pdata[i]);
  if (items->len > LISTED_LIMIT)
    g_string_append_printf(list, " and %u more", items->len - LISTED_LIMIT);
  return g_string_free(list, FALSE);
}

char *coverage_why_nothing_shown(Run *run, const bool *opened) {
  g_autoptr(GPtrArray) records = records_read(run->records);
  g_autoptr(GArray) compilations = compilations_read(run, records);
  g_auto(Coverage) coverage = measure_coverage(run, compilations, opened);
  g_autofree char *macros = list_some(coverage.other_macros);
  g_autofree char *kernels = list_some(coverage.missed_kernels);
  if (coverage.otherwise > 0)
    stage_add_detail(run->stage, "it compiled %u rewritten source%s unlike the database: %s",
                     coverage.otherwise, plural(coverage.otherwise), macros);
  if (coverage.compiled_kernels == 0 && coverage.missed_kernels->len > 0)
    return g_strdup_printf("compiled none of the %srewritten kernel sources (%s)",
                           run->request->scan_request->database ? "database's " : "", kernels);
  // With --build-cmd, the user has chosen this configuration.
  if (coverage.otherwise > 0 && coverage.as_in_database == 0 &&
      run->project->system != BUILD_BY_COMMAND)
    return g_strdup_printf("compiled no rewritten source as the database does (%s)", macros);
  return NULL;
}
