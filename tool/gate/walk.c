#include "gate/walk.h"

#include "gate/ignores.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
  Walk *walk;
  GHashTable *visited; // Folders, so that a cycle of links ends.
  bool git_failed;
} Walker;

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

// An ignored path may still hold tracked files, and only git can tell. So if git could not be
// asked, leaving the path out is a failure, which is reported once.
static void leave_out(Walker *walker, const char *path, const Ignores *ignores) {
  const GError *error = ignores_git_error(ignores);
  if (!error || walker->git_failed) return;
  walker->git_failed = true;
  g_ptr_array_add(walker->walk->failures,
                  g_strdup_printf("cannot tell whether git tracks %s, which .gitignore names: %s; "
                                  "make `git status` work here (for another user's checkout, set "
                                  "safe.directory), or --exclude what is ignored",
                                  path_below(walker->walk->config->root, path), error->message));
}

// `outer` is NULL where the walk starts.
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
  if (ignores_match(ignores, path, is_folder))
    leave_out(walker, path, ignores);
  else if (type == DT_LNK)
    follow_link(walker, path, is_folder, ignores);
  else if (is_folder)
    visit_folder(walker, path, ignores);
  else
    walk->found(path, walk->data);
}

// CMakeFiles holds the CUDA programs with which CMake tries the compiler.
static bool is_never_entered(const char *name) {
  static const char *const names[] = {".", "..", ".git", "CMakeFiles", NULL};
  return g_strv_contains(names, name);
}

static void visit_folder(Walker *walker, const char *folder, const Ignores *outer) {
  if (!g_hash_table_add(walker->visited, g_strdup(folder))) return;
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, NULL);
  if (count < 0) {
    fail(walker->walk, folder, errno);
    return;
  }
  g_autoptr(Ignores) ignores =
      outer ? ignores_enter(outer, folder) : ignores_start(walker->walk->config->root, folder);
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    if (!is_never_entered(name)) {
      g_autofree char *path = g_strconcat(folder, folder[1] ? "/" : "", name, NULL);
      visit_entry(walker, path, entries[i]->d_type, ignores);
    }
    free(entries[i]);
  }
  free((void *)entries);
}

void walk_folder(Walk *walk, const char *folder) {
  if (is_excluded(walk, folder, true)) return;
  g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  visit_folder(&(Walker){walk, visited, false}, folder, NULL);
}
