#include "gate/selection.h"

#include "gate/file_kind.h"
#include "gate/gate.h"
#include "gate/walk.h"
#include "rewriters/python/python.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
  const Config *config;
  const ReportScope *scope;
  Selection *selection;
  GHashTable *compiled; // Files that the database compiles as C, C++ or CUDA, whatever their names.
  GHashTable *added;
  GHashTable *foreign;  // The names of the files that are passed over for their language.
  GHashTable *unlisted; // The names of the CUDA sources that the database lacks.
  guint found;
} Chooser;

static bool is_wanted(const char *path, const Chooser *chooser) {
  if (path_below(chooser->config->cache, path)) return false;
  return file_kind(path) == FILE_KIND_C_FAMILY ||
         (chooser->config->torch && path_is_python(path)) ||
         g_hash_table_contains(chooser->compiled, path);
}

static void add_file(const char *path, Chooser *chooser) {
  chooser->found++;
  if (g_hash_table_contains(chooser->added, path)) return;
  char *copy = g_strdup(path);
  g_hash_table_add(chooser->added, copy);
  Selection *selection = chooser->selection;
  g_ptr_array_add(path_is_python(path) ? selection->python : selection->sources, copy);
}

static bool is_relevant(const char *path, void *chooser) {
  return is_wanted(path, chooser) || file_kind(path) == FILE_KIND_FOREIGN;
}

// A link that is named like a source may lead to a file of any name.
static void add_or_pass_over(const char *path, void *data) {
  Chooser *chooser = data;
  const char *name = path_below(chooser->config->root, path);
  if (is_wanted(path, chooser) || file_kind(path) != FILE_KIND_FOREIGN)
    add_file(path, chooser);
  else if (scope_holds(chooser->scope, name))
    g_hash_table_add(chooser->foreign, g_strdup(name));
}

// "7 (a, b, c, d, e, ...)", for a set of names.
static char *count_and_name(GHashTable *set) {
  enum { NAMED_LIMIT = 5 };
  guint count = 0;
  g_autofree char **names = (char **)g_hash_table_get_keys_as_array(set, &count);
  qsort((void *)names, count, sizeof *names, compare_names);
  names[MIN(count, NAMED_LIMIT)] = NULL;
  g_autofree char *list = g_strjoinv(", ", names);
  return g_strdup_printf("%u (%s%s)", count, list, count > NAMED_LIMIT ? ", ..." : "");
}

static void note_foreign(const Chooser *chooser) {
  if (g_hash_table_size(chooser->foreign) == 0) return;
  g_autofree char *files = count_and_name(chooser->foreign);
  g_ptr_array_add(chooser->selection->notes,
                  g_strdup_printf("HIP, CUDA Fortran, Objective-C++ and Cython files were not "
                                  "checked: %s; look at them by hand, or --exclude them",
                                  files));
}

static Walk walk_for(Chooser *chooser, bool (*wants)(const char *path, void *chooser),
                     void (*found)(const char *path, void *chooser)) {
  return (Walk){.config = chooser->config,
                .is_wanted = wants,
                .found = found,
                .data = chooser,
                .failures = chooser->selection->failures,
                .notes = chooser->selection->notes};
}

static bool add_folder(Chooser *chooser, const char *folder, const char *given, GError **error) {
  Selection *selection = chooser->selection;
  Walk walk = walk_for(chooser, is_relevant, add_or_pass_over);
  guint before = chooser->found + selection->failures->len;
  walk_folder(&walk, folder);
  if (walk.excluded_any || chooser->found + selection->failures->len > before) return true;
  g_set_error(error, GATE_ERROR, 0,
              "nothing to check in %s: it holds no %s file that .gitignore lets through; name "
              "the folder of the sources%s",
              given, chooser->config->torch ? "C, C++, CUDA or Python" : "C, C++ or CUDA",
              chooser->config->torch ? "" : ", or add --policy torch for Python");
  return false;
}

static const char *why_not_checkable(const char *path) {
  if (path_is_python(path)) return "Python is checked only with --policy torch; add that option";
  if (g_str_has_suffix(path, ".json"))
    return "it is not a source file; give a compilation database with -p";
  return "its extension is not one of C, C++ or CUDA; leave it out, or name a source that "
         "includes it";
}

static bool add_argument(Chooser *chooser, const char *given, GError **error) {
  const Config *config = chooser->config;
  g_autofree char *path = realpath(given, NULL);
  if (!path) {
    g_set_error(error, GATE_ERROR, 0, "cannot read %s: %s; check the path", given,
                g_strerror(errno));
    return false;
  }
  const char *name = path_below(config->root, path);
  g_autofree char *spelled = g_canonicalize_filename(given, NULL);
  const char *link_name = path_below(config->root, spelled);
  if (link_name && patterns_cover(config->exclude, link_name)) return true;
  if (!name) {
    g_set_error(error, GATE_ERROR, 0,
                "%s is outside the root %s; run from its project, or give --root a folder that "
                "holds it",
                given, config->root);
    return false;
  }
  if (g_file_test(path, G_FILE_TEST_IS_DIR)) return add_folder(chooser, path, given, error);
  if (patterns_cover(config->exclude, name)) return true;
  if (is_wanted(path, chooser)) {
    add_file(path, chooser);
    return true;
  }
  g_set_error(error, GATE_ERROR, 0, "cannot check %s: %s", given, why_not_checkable(path));
  return false;
}

// A database need not list a file that is new, and no entry need include a changed header.
static void add_changed(Chooser *chooser, GHashTable *changed) {
  g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(changed, NULL);
  for (const char **name = names; *name; name++) {
    g_autofree char *path = g_build_filename(chooser->config->root, *name, NULL);
    if (is_relevant(path, chooser) && !patterns_cover(chooser->config->exclude, *name) &&
        g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
      add_or_pass_over(path, chooser);
  }
}

static bool add_entries(Chooser *chooser, const Database *database, GError **error) {
  const Config *config = chooser->config;
  guint outside = 0, foreign = 0;
  for (guint i = 0; i < database->entries->len; i++) {
    const CompileEntry *entry = database->entries->pdata[i];
    const char *name = path_below(config->root, entry->file);
    if (!is_wanted(entry->file, chooser))
      foreign++;
    else if (!name)
      outside++;
    else if (!patterns_cover(config->exclude, name))
      add_file(entry->file, chooser);
  }
  if (outside + foreign == database->entries->len) {
    g_set_error(error, GATE_ERROR, 0,
                "%s lists no C, C++ or CUDA file inside the root %s; generate it again, or give "
                "--root the folder of the sources",
                database->path, config->root);
    return false;
  }
  GPtrArray *notes = chooser->selection->notes;
  if (outside)
    g_ptr_array_add(notes, g_strdup_printf("entries of the database outside the root were not "
                                           "checked: %u",
                                           outside));
  if (foreign)
    g_ptr_array_add(notes, g_strdup_printf("entries of the database in other languages were not "
                                           "checked: %u",
                                           foreign));
  if (config->torch)
    g_ptr_array_add(notes, g_strdup("a database lists no Python file; name their folders to check "
                                    "them"));
  return true;
}

// CMake's build folders hold generated sources, and copies of other people's projects.
static bool is_in_cmake_build(const char *path, const char *root) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_str_equal(folder, root)) return false;
  g_autofree char *cache = g_build_filename(folder, "CMakeCache.txt", NULL);
  return g_file_test(cache, G_FILE_TEST_EXISTS) || is_in_cmake_build(folder, root);
}

static bool is_cuda_file(const char *path, void *data) {
  const Chooser *chooser = data;
  return path_is_cuda_file(path) && is_wanted(path, chooser) &&
         !is_in_cmake_build(path, chooser->config->root);
}

static void add_cuda_file(const char *path, void *data) {
  Chooser *chooser = data;
  const char *name = path_below(chooser->config->root, path);
  if (language_of_source(path) == LANGUAGE_CUDA &&
      !g_hash_table_contains(chooser->compiled, path) && scope_holds(chooser->scope, name))
    g_hash_table_add(chooser->unlisted, g_strdup(name));
  add_file(path, chooser);
}

// A database lacks the sources of a build with CUDA switched off, and all that CMake's FindCUDA or
// a custom command compiles.
static void add_unlisted(Chooser *chooser) {
  Selection *selection = chooser->selection;
  Walk walk = walk_for(chooser, is_cuda_file, add_cuda_file);
  walk_folder(&walk, chooser->config->root);
  if (g_hash_table_size(chooser->unlisted) == 0) return;
  g_autofree char *files = count_and_name(chooser->unlisted);
  g_ptr_array_add(selection->notes,
                  g_strdup_printf("CUDA sources that the database lacks were checked too, without "
                                  "their own flags: %s; to leave them out, name the paths to check "
                                  "or --exclude them",
                                  files));
}

Selection *selection_new(const Config *config, const char *const *paths, const Database *database,
                         const ReportScope *scope, GError **error) {
  g_autoptr(Selection) selection = g_new(Selection, 1);
  *selection =
      (Selection){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                  g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(GHashTable) compiled = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) added = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) foreign = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) unlisted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Chooser chooser = {config, scope, selection, compiled, added, foreign, unlisted, 0};
  for (guint i = 0; database && i < database->entries->len; i++) {
    const CompileEntry *entry = database->entries->pdata[i];
    if (entry->language != LANGUAGE_OTHER) g_hash_table_add(compiled, entry->file);
  }

  if (paths && *paths) {
    for (; *paths; paths++)
      if (!add_argument(&chooser, *paths, error)) return NULL;
  } else if (database) {
    if (!add_entries(&chooser, database, error)) return NULL;
    add_unlisted(&chooser);
    if (scope->changed) add_changed(&chooser, scope->changed);
  } else {
    // Started outside the root that --root names, the user means that root.
    g_autofree char *current = realpath(".", NULL);
    bool inside = current && path_below(config->root, current);
    if (!add_argument(&chooser, inside ? "." : config->root, error)) return NULL;
  }
  note_foreign(&chooser);
  GPtrArray *lists[] = {selection->sources, selection->python, selection->failures,
                        selection->notes};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_sort(lists[i], compare_names);
  return g_steal_pointer(&selection);
}

void selection_free(Selection *selection) {
  if (!selection) return;
  g_ptr_array_unref(selection->sources);
  g_ptr_array_unref(selection->python);
  g_ptr_array_unref(selection->failures);
  g_ptr_array_unref(selection->notes);
  g_free(selection);
}
