#include "gate/git.h"

#include "gate/gate.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

char *git_top_level(const char *folder) {
  g_autofree char *marker = g_build_filename(folder, ".git", NULL);
  if (g_file_test(marker, G_FILE_TEST_EXISTS)) return g_strdup(folder);
  g_autofree char *parent = g_path_get_dirname(folder);
  return g_str_equal(parent, folder) ? NULL : git_top_level(parent);
}

static GString *read_all(int fd) {
  GString *text = g_string_new(NULL);
  char buffer[1 << 16];
  for (gssize count; (count = read(fd, buffer, sizeof buffer)) != 0;) {
    if (count > 0) g_string_append_len(text, buffer, count);
    if (count < 0 && errno != EINTR) break;
  }
  return text;
}

// g_spawn_sync cannot return output that holds NULs, which is how git ends names that it does not
// quote. Errors go to a file, so that only one pipe has to be drained.
static GString *run_git(const char *folder, const char *const *arguments, GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "git", "-C", folder, NULL);
  g_strv_builder_addv(builder, (const char **)arguments);
  g_auto(GStrv) command = g_strv_builder_end(builder);
  // Git gives its hooks a GIT_DIR that holds only in the folder where the hook starts.
  g_auto(GStrv) environment =
      g_environ_unsetenv(g_environ_unsetenv(g_get_environ(), "GIT_DIR"), "GIT_WORK_TREE");

  int errors = memfd_create("git-errors", MFD_CLOEXEC), output = -1, status = 0;
  GPid child = 0;
  GString *text = NULL;
  if (g_spawn_async_with_pipes_and_fds(
          NULL, (const char *const *)command, (const char *const *)environment,
          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, -1, -1, errors, NULL, NULL,
          0, &child, NULL, &output, NULL, error)) {
    text = read_all(output);
    close(output);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  }
  if (text && status != 0) {
    lseek(errors, 0, SEEK_SET);
    g_autoptr(GString) reason = read_all(errors);
    g_set_error(error, GATE_ERROR, 0, "git %s failed (%.*s)", arguments[0],
                (int)strcspn(reason->str, "\n"), reason->str);
    g_string_free(g_steal_pointer(&text), TRUE);
  }
  if (errors >= 0) close(errors);
  return text;
}

static bool add_names(GPtrArray *names, const char *folder, const char *const *arguments,
                      GError **error) {
  g_autoptr(GString) text = run_git(folder, arguments, error);
  for (gsize at = 0; text && at < text->len; at += strlen(text->str + at) + 1)
    g_ptr_array_add(names, g_strdup(text->str + at));
  return text != NULL;
}

GPtrArray *git_tracked_files(const char *folder, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  const char *list[] = {"ls-files", "-z", "--recurse-submodules", NULL};
  return add_names(names, folder, list, error) ? g_steal_pointer(&names) : NULL;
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
