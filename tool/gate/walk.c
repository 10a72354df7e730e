#include "gate/walk.h"

#include "gate/git.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// The patterns of one ignore file. Those of deeper folders come first in the chain, and win.
typedef struct Ignores {
  const char *folder;
  Patterns *patterns;
  const struct Ignores *outer;
} Ignores;

typedef struct {
  Walk *walk;
  GHashTable *visited; // Folders, so that a cycle of links ends.
  bool ignored_any;
} Walker;

static Patterns *read_ignores(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *text = NULL;
  Patterns *patterns = patterns_new();
  if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && g_file_get_contents(path, &text, NULL, NULL))
    patterns_add_lines(patterns, text);
  return patterns;
}

static bool is_ignored(const Ignores *ignores, const char *path, bool is_folder) {
  for (; ignores; ignores = ignores->outer) {
    const char *name = path_below(ignores->folder, path);
    PatternsVerdict verdict =
        name ? patterns_judge(ignores->patterns, name, is_folder) : PATTERNS_NO_MATCH;
    if (verdict != PATTERNS_NO_MATCH) return verdict == PATTERNS_MATCH;
  }
  return false;
}

static bool is_excluded(Walk *walk, const char *path, bool is_folder) {
  const char *name = path_below(walk->config->root, path);
  g_autofree char *folder = is_folder ? g_strconcat(name, "/", NULL) : NULL;
  bool excluded = patterns_cover(walk->config->exclude, is_folder ? folder : name);
  walk->excluded_any |= excluded;
  return excluded;
}

static void fail(Walk *walk, const char *path, int reason) {
  const char *name = path_below(walk->config->root, path);
  g_ptr_array_add(walk->failures,
                  g_strdup_printf("cannot read %s: %s; correct that, or --exclude it",
                                  *name ? name : path, g_strerror(reason)));
}

static void note_link(Walk *walk, const char *path, const char *where) {
  g_ptr_array_add(walk->notes, g_strdup_printf("%s links %s and was not checked",
                                               path_below(walk->config->root, path), where));
}

static void visit_folder(Walker *walker, const char *folder, const Ignores *outer);

static void follow_link(Walker *walker, const char *path, bool is_folder, const Ignores *ignores) {
  Walk *walk = walker->walk;
  g_autofree char *real = realpath(path, NULL);
  // Such a link has no content that could hide a use. Editors make them as locks.
  if (!real && (errno == ENOENT || errno == ENOTDIR || errno == ELOOP))
    note_link(walk, path, "to nothing");
  else if (!real)
    fail(walk, path, errno);
  else if (!path_below(walk->config->root, real))
    note_link(walk, path, "outside the root");
  else if (is_excluded(walk, real, is_folder))
    return;
  else if (!is_folder)
    walk->found(real, walk->data);
  // A link to a folder above would widen the walk to files that were not asked for.
  else if (!path_below(real, path))
    visit_folder(walker, real, ignores);
}

static void visit_entry(Walker *walker, const char *path, unsigned char type,
                        const Ignores *ignores) {
  Walk *walk = walker->walk;
  struct stat status;
  if (type == DT_UNKNOWN && lstat(path, &status) == 0) type = IFTODT(status.st_mode);
  bool is_folder = type == DT_DIR || (type == DT_LNK && g_file_test(path, G_FILE_TEST_IS_DIR));
  if (!is_folder && !walk->is_wanted(path, walk->data)) return;
  if (is_excluded(walk, path, is_folder)) return;
  if (is_ignored(ignores, path, is_folder))
    walker->ignored_any = true;
  else if (type == DT_LNK)
    follow_link(walker, path, is_folder, ignores);
  else if (is_folder)
    visit_folder(walker, path, ignores);
  else
    walk->found(path, walk->data);
}

static void visit_folder(Walker *walker, const char *folder, const Ignores *outer) {
  if (!g_hash_table_add(walker->visited, g_strdup(folder))) return;
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, NULL);
  if (count < 0) {
    fail(walker->walk, folder, errno);
    return;
  }
  g_autoptr(Patterns) patterns = read_ignores(folder, ".gitignore");
  Ignores ignores = {folder, patterns, outer};
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    if (!g_str_equal(name, ".") && !g_str_equal(name, "..") && !g_str_equal(name, ".git")) {
      g_autofree char *path = g_strconcat(folder, folder[1] ? "/" : "", name, NULL);
      visit_entry(walker, path, entries[i]->d_type, &ignores);
    }
    free(entries[i]);
  }
  free((void *)entries);
}

// Goes down from `above` to `folder`, collecting the ignore files on the way.
static void descend(Walker *walker, const char *above, const char *folder, const Ignores *outer) {
  const char *rest = path_below(above, folder);
  if (!*rest) {
    visit_folder(walker, folder, outer);
    return;
  }
  g_autoptr(Patterns) patterns = read_ignores(above, ".gitignore");
  g_autofree char *next = g_strndup(folder, (gsize)(rest - folder) + strcspn(rest, "/"));
  descend(walker, next, folder, &(Ignores){above, patterns, outer});
}

// A file that was committed is part of the project whatever .gitignore says.
static void add_tracked(Walker *walker, const char *folder) {
  Walk *walk = walker->walk;
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) names = git_tracked_files(folder, &error);
  if (!names)
    g_ptr_array_add(walk->notes,
                    g_strdup_printf("files that .gitignore names were left out, tracked or not: %s",
                                    error->message));
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
    struct stat status;
    if (walk->is_wanted(path, walk->data) && lstat(path, &status) == 0 && S_ISREG(status.st_mode))
      visit_entry(walker, path, DT_REG, NULL);
  }
}

void walk_folder(Walk *walk, const char *folder) {
  if (is_excluded(walk, folder, true)) return;
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Walker walker = {walk, visited, false};
  g_autofree char *checkout = git_top_level(folder);
  const char *top = checkout ? checkout : walk->config->root;
  g_autoptr(Patterns) patterns = read_ignores(top, ".git/info/exclude");
  descend(&walker, top, folder, &(Ignores){top, patterns, NULL});
  if (checkout && walker.ignored_any) add_tracked(&walker, folder);
}
