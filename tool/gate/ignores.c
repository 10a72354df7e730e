#include "gate/ignores.h"

#include "gate/git.h"
#include "gate/patterns.h"
#include "source/paths.h"

#include <string.h>

// One folder's link in a chain that leads up to where the walk began.
struct Ignores {
  char *folder;
  const Ignores *outer;
  Ignores *owned_outer; // The links above the start of the walk have no other owner.
  GHashTable *from_git; // Absolute paths; the same table throughout a checkout.
  Patterns *patterns;   // Of this folder's .gitignore, where `from_git` is NULL.
  GError *git_error;
};

static void add_file(Patterns *patterns, const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &text, NULL, NULL))
    patterns_add_lines(patterns, text);
}

static Ignores *from_files(const Ignores *outer, const char *folder) {
  Ignores *ignores = g_new(Ignores, 1);
  *ignores = (Ignores){.folder = g_strdup(folder), .outer = outer, .patterns = patterns_new()};
  add_file(ignores->patterns, folder, ".git/info/exclude");
  add_file(ignores->patterns, folder, ".gitignore");
  return ignores;
}

// Reads the files of every folder from `top` down to `folder`.
static Ignores *from_files_down_to(const char *top, const char *folder) {
  Ignores *ignores = from_files(NULL, top);
  for (const char *rest; *(rest = path_below(ignores->folder, folder));) {
    g_autofree char *next = g_strndup(folder, (gsize)(rest - folder) + strcspn(rest, "/"));
    Ignores *inner = from_files(ignores, next);
    inner->owned_outer = ignores;
    ignores = inner;
  }
  return ignores;
}

// Takes one reference to `paths`.
static Ignores *from_git(const char *folder, GHashTable *paths) {
  Ignores *ignores = g_new(Ignores, 1);
  *ignores = (Ignores){.folder = g_strdup(folder), .from_git = paths};
  return ignores;
}

static Ignores *ask_git(const char *top, const char *folder) {
  GError *error = NULL;
  g_autoptr(GPtrArray) names = git_ignored_paths(folder, &error);
  if (!names) {
    Ignores *ignores = from_files_down_to(top, folder);
    ignores->git_error = error;
    return ignores;
  }
  // A folder that the user names is checked although it is ignored, as a file is.
  if (names->len > 0 && !g_str_equal(top, folder) && git_ignores_folder(folder))
    g_ptr_array_set_size(names, 0);
  GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < names->len; i++)
    g_hash_table_add(paths, g_canonicalize_filename(names->pdata[i], folder));
  return from_git(folder, paths);
}

Ignores *ignores_start(const char *root, const char *folder) {
  g_autofree char *top = git_top_level(folder);
  return top ? ask_git(top, folder) : from_files_down_to(root, folder);
}

Ignores *ignores_enter(const Ignores *outer, const char *folder) {
  if (git_is_top_level(folder)) return ask_git(folder, folder);
  if (outer->from_git) return from_git(folder, g_hash_table_ref(outer->from_git));
  return from_files(outer, folder);
}

void ignores_free(Ignores *ignores) {
  if (!ignores) return;
  g_free(ignores->folder);
  ignores_free(ignores->owned_outer);
  g_clear_pointer(&ignores->from_git, g_hash_table_unref);
  g_clear_pointer(&ignores->patterns, patterns_free);
  g_clear_error(&ignores->git_error);
  g_free(ignores);
}

bool ignores_match(const Ignores *ignores, const char *path, bool is_folder) {
  if (ignores->from_git) return g_hash_table_contains(ignores->from_git, path);
  // The patterns of a deeper folder win.
  for (; ignores; ignores = ignores->outer) {
    const char *name = path_below(ignores->folder, path);
    PatternsVerdict verdict =
        name ? patterns_judge(ignores->patterns, name, is_folder) : PATTERNS_NO_MATCH;
    if (verdict != PATTERNS_NO_MATCH) return verdict == PATTERNS_MATCH;
  }
  return false;
}

const GError *ignores_git_error(const Ignores *ignores) {
  while (ignores && !ignores->git_error) ignores = ignores->outer;
  return ignores ? ignores->git_error : NULL;
}
