#include "gate/git.h"

#include "gate/gate.h"

#include <gio/gio.h>
#include <string.h>

bool git_is_top_level(const char *folder) {
  g_autofree char *marker = g_build_filename(folder, ".git", NULL);
  return g_file_test(marker, G_FILE_TEST_EXISTS);
}

char *git_top_level(const char *folder) {
  if (git_is_top_level(folder)) return g_strdup(folder);
  g_autofree char *parent = g_path_get_dirname(folder);
  return g_str_equal(parent, folder) ? NULL : git_top_level(parent);
}

// The text may hold NULs, which is how git ends the names that it does not quote.
static GString *text_of(GBytes *bytes) {
  return g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

static GString *run_git(const char *folder, const char *const *arguments, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "git", "-C", folder, NULL);
  g_strv_builder_addv(builder, (const char **)arguments);
  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  // Git gives these to its hooks, and they hold only in the folder where the hook starts.
  g_subprocess_launcher_unsetenv(launcher, "GIT_DIR");
  g_subprocess_launcher_unsetenv(launcher, "GIT_WORK_TREE");
  g_subprocess_launcher_unsetenv(launcher, "GIT_INDEX_FILE");

  g_autoptr(GSubprocess) git =
      g_subprocess_launcher_spawnv(launcher, (const char *const *)command, error);
  g_autoptr(GBytes) output = NULL;
  g_autoptr(GBytes) errors = NULL;
  if (!git || !g_subprocess_communicate(git, NULL, NULL, &output, &errors, error)) return NULL;
  if (g_subprocess_get_successful(git)) return text_of(output);
  g_autoptr(GString) reason = text_of(errors);
  g_set_error(error, GATE_ERROR, 0, "git %s failed (%.*s)", arguments[0],
              (int)strcspn(reason->str, "\n"), reason->str);
  return NULL;
}

static bool add_names(GPtrArray *names, const char *folder, const char *const *arguments,
                      GError **error) {
  g_autoptr(GString) text = run_git(folder, arguments, error);
  for (gsize at = 0; text && at < text->len; at += strlen(text->str + at) + 1)
    g_ptr_array_add(names, g_strdup(text->str + at));
  return text != NULL;
}

GPtrArray *git_ignored_paths(const char *folder, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const char *list[] = {"ls-files",           "-z",          "--others", "--ignored",
                        "--exclude-standard", "--directory", NULL};
  return add_names(names, folder, list, error) ? g_steal_pointer(&names) : NULL;
}

bool git_ignores_folder(const char *folder) {
  const char *check[] = {"check-ignore", "--quiet", "--no-index", ".", NULL};
  g_autoptr(GString) text = run_git(folder, check, NULL);
  return text != NULL;
}

static char *commit_of(const char *folder, const char *const *arguments, GError **error) {
  GString *text = run_git(folder, arguments, error);
  return text ? g_strchomp(g_string_free(text, FALSE)) : NULL;
}

GPtrArray *git_changed_files(const char *folder, const char *ref, GError **error) {
  g_autofree char *peeled = g_strconcat(ref, "^{commit}", NULL);
  const char *resolve[] = {"rev-parse", "--verify", "--end-of-options", peeled, NULL};
  g_autoptr(GError) cause = NULL;
  g_autofree char *commit = commit_of(folder, resolve, &cause);
  if (!commit) {
    g_set_error(error, GATE_ERROR, 0,
                "--changed-since: cannot find the commit '%s': %s; check the name, or fetch it",
                ref, cause->message);
    return NULL;
  }
  // A shallow clone may lack the common ancestor. Comparing with the commit itself checks more.
  const char *find_base[] = {"merge-base", commit, "HEAD", NULL};
  g_autofree char *base = commit_of(folder, find_base, NULL);
  const char *changed[] = {"diff",
                           "--name-only",
                           "-z",
                           "--relative",
                           "--no-renames",
                           "--ignore-submodules=none",
                           base ? base : commit,
                           "--",
                           NULL};
  const char *untracked[] = {"ls-files", "-z", "--others", "--exclude-standard", NULL};
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  return add_names(names, folder, changed, error) && add_names(names, folder, untracked, error)
             ? g_steal_pointer(&names)
             : NULL;
}
