#include "scan/parse/planner.h"

#include <string.h>

typedef enum {
  ROUND_SOURCES,
  ROUND_INCLUDERS,
  ROUND_OUTER_HEADERS,
  ROUND_INNER_HEADERS,
  ROUND_COUNT
} Round;

struct Planner {
  Codebase *codebase;
  CompileEntry *extra;
  GPtrArray *entries;    // The database's, in an order that does not depend on the database's.
  GHashTable *by_file;   // Path to a GPtrArray of its entries.
  GHashTable *by_folder; // Path to the entry that files below it borrow.
  GHashTable *units;     // By identity.
  Round round;
};

static int compare_entries(const void *left, const void *right) {
  const CompileEntry *a = *(CompileEntry *const *)left, *b = *(CompileEntry *const *)right;
  int order = (int)b->language - (int)a->language;
  if (order == 0) order = strcmp(a->file, b->file);
  for (gsize i = 0; order == 0 && (a->arguments[i] || b->arguments[i]); i++)
    order = g_strcmp0(a->arguments[i], b->arguments[i]);
  return order;
}

static void index_entries(Planner *planner, const Database *database) {
  for (guint i = 0; database && i < database->entries->len; i++)
    if (((CompileEntry *)database->entries->pdata[i])->language != LANGUAGE_OTHER)
      g_ptr_array_add(planner->entries, database->entries->pdata[i]);
  g_ptr_array_sort(planner->entries, compare_entries);

  for (guint i = 0; i < planner->entries->len; i++) {
    CompileEntry *entry = planner->entries->pdata[i];
    if (!g_hash_table_contains(planner->by_file, entry->file))
      g_hash_table_insert(planner->by_file, entry->file, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(planner->by_file, entry->file), entry);
    g_autofree char *folder = g_strdup(entry->file);
    for (char *slash; (slash = strrchr(folder, '/'));) {
      *slash = '\0';
      if (g_hash_table_contains(planner->by_folder, folder)) break;
      g_hash_table_insert(planner->by_folder, g_strdup(folder), entry);
    }
  }
}

static CompileEntry *read_extra_flags(const char *const *flags, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add(builder, "nvcc");
  g_strv_builder_addv(builder, (const char **)flags);
  g_strv_builder_add(builder, "source");
  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autofree char *here = g_get_current_dir();
  return compile_entry_new(here, "source", (const char *const *)command, error);
}

Planner *planner_new(Codebase *codebase, GError **error) {
  g_autoptr(Planner) planner = g_new0(Planner, 1);
  planner->codebase = codebase;
  planner->entries = g_ptr_array_new();
  planner->by_file =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  planner->by_folder = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  planner->units =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)unit_free);
  index_entries(planner, codebase->request->database);

  const char *const *flags = codebase->request->extra_flags;
  if (!flags || !*flags) return g_steal_pointer(&planner);
  planner->extra = read_extra_flags(flags, error);
  return planner->extra ? g_steal_pointer(&planner) : NULL;
}

void planner_free(Planner *planner) {
  if (!planner) return;
  g_hash_table_unref(planner->units);
  g_hash_table_unref(planner->by_folder);
  g_hash_table_unref(planner->by_file);
  g_ptr_array_unref(planner->entries);
  if (planner->extra) compile_entry_free(planner->extra);
  g_free(planner);
}

// A unit for a file with no compile command. It borrows the flags of the nearest source in the tree
// of folders.
static Unit *borrowing_unit(const Planner *planner, ProjectFile *file) {
  const CompileEntry *nearest = NULL;
  g_autofree char *folder = g_strdup(file->path);
  for (char *slash; planner->entries->len && !nearest && (slash = strrchr(folder, '/'));) {
    *slash = '\0';
    nearest = g_hash_table_lookup(planner->by_folder, folder);
  }
  return unit_new(planner->codebase, file, nearest, true, planner->extra);
}

static bool awaits_parse(const Planner *planner, const ProjectFile *file) {
  return file->suspect && !file->parsed && codebase_wants(planner->codebase, file);
}

// Takes `unit`, and adds it to `round` if it is new and reaches a file that awaits a parse.
static void offer(Planner *planner, Unit *unit, GPtrArray *round, GHashTable *covered) {
  unit_find_closure(unit, planner->codebase);
  bool needed = false;
  for (guint i = 0; i < unit->closure.files->len; i++) {
    ProjectFile *file = unit->closure.files->pdata[i];
    if (awaits_parse(planner, file)) needed |= !covered || g_hash_table_add(covered, file);
  }
  char *identity = unit_identity(unit);
  if (needed && unit->file->source && !g_hash_table_contains(planner->units, identity)) {
    g_hash_table_insert(planner->units, identity, unit);
    g_ptr_array_add(round, unit);
    return;
  }
  g_free(identity);
  unit_free(unit);
}

// A kernel source can use a part of the dialect that no policy lists, so it is always parsed. So is
// a source that may get a CUDA name from its command line.
static void plan_requested(Planner *planner, Unit *unit, GPtrArray *round) {
  if (unit->language == LANGUAGE_CUDA && !unit->is_header)
    unit->file->suspect = unit->file->kernel_source = unit->file->source != NULL;
  for (guint i = 0; i < unit->flags->len && unit->file->source; i++)
    unit->file->suspect |= g_pattern_match_simple("-D*=cu*", unit->flags->pdata[i]);
  bool suspect = false;
  for (guint i = 0; i < unit->roots->len; i++)
    suspect |= codebase_report_from(planner->codebase, unit->roots->pdata[i], unit->search);
  if (suspect && !unit->is_header)
    offer(planner, unit, round, NULL);
  else
    unit_free(unit);
}

static void plan_sources(Planner *planner, GPtrArray *round) {
  g_autoptr(GPtrArray) files = codebase_sorted_files(planner->codebase);
  for (guint i = 0; i < files->len; i++) {
    ProjectFile *file = files->pdata[i];
    const GPtrArray *entries = g_hash_table_lookup(planner->by_file, file->path);
    if (!entries) plan_requested(planner, borrowing_unit(planner, file), round);
    for (guint j = 0; entries && j < entries->len; j++)
      plan_requested(planner,
                     unit_new(planner->codebase, file, entries->pdata[j], false, planner->extra),
                     round);
  }
}

// A header that was asked for alone is parsed inside the first source of the database that has it.
static void plan_includers(Planner *planner, GPtrArray *round) {
  g_autoptr(GPtrArray) files = codebase_sorted_files(planner->codebase);
  g_autoptr(GHashTable) covered = g_hash_table_new(NULL, NULL);
  guint waiting = 0;
  for (guint i = 0; i < files->len; i++) waiting += awaits_parse(planner, files->pdata[i]);
  for (guint i = 0; i < planner->entries->len && g_hash_table_size(covered) < waiting; i++) {
    const CompileEntry *entry = planner->entries->pdata[i];
    ProjectFile *file = codebase_file(planner->codebase, entry->file);
    if (file && !file->reported)
      offer(planner, unit_new(planner->codebase, file, entry, false, planner->extra), round,
            covered);
  }
}

static void plan_headers(Planner *planner, GPtrArray *round, bool inner) {
  g_autoptr(GPtrArray) files = codebase_sorted_files(planner->codebase);
  for (guint i = 0; i < files->len; i++) {
    ProjectFile *file = files->pdata[i];
    bool outer = file->reported && !file->parsed && !file->included && !file->clean_with;
    if (inner ? awaits_parse(planner, file) : outer)
      offer(planner, borrowing_unit(planner, file), round, NULL);
  }
}

static gboolean is_waiting(void *path G_GNUC_UNUSED, void *file, void *planner) {
  return awaits_parse(planner, file);
}

GPtrArray *planner_next_round(Planner *planner) {
  if (planner->round == ROUND_COUNT ||
      (planner->round > ROUND_SOURCES &&
       !g_hash_table_find(planner->codebase->files, is_waiting, planner)))
    return NULL;
  GPtrArray *round = g_ptr_array_new();
  if (planner->round == ROUND_SOURCES)
    plan_sources(planner, round);
  else if (planner->round == ROUND_INCLUDERS)
    plan_includers(planner, round);
  else
    plan_headers(planner, round, planner->round == ROUND_INNER_HEADERS);
  planner->round++;
  return round;
}
