// A recipe writes where make itself does. A $(shell ...) writes to a pipe that make only reads.
#include "verify/record/make_query.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The pipes that the process has open with `access`, which is S_IRUSR or S_IWUSR.
static GHashTable *list_pipes(int process, mode_t access) {
  GHashTable *pipes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = g_strdup_printf("/proc/%d/fd", process);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *link = g_build_filename(path, name, NULL);
    g_autofree char *target = g_file_read_link(link, NULL);
    struct stat status;
    if (target && g_str_has_prefix(target, "pipe:") && lstat(link, &status) == 0 &&
        status.st_mode & access)
      g_hash_table_add(pipes, g_steal_pointer(&target));
  }
  return pipes;
}

static bool is_read_by(int child, int make) {
  g_autoptr(GHashTable) written = list_pipes(child, S_IWUSR);
  g_autoptr(GHashTable) read_by_make = list_pipes(make, S_IRUSR);
  g_autoptr(GHashTable) written_by_make = list_pipes(make, S_IWUSR); // As its job server's is.
  GHashTableIter each;
  g_hash_table_iter_init(&each, written);
  for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
    if (g_hash_table_contains(read_by_make, name) && !g_hash_table_contains(written_by_make, name))
      return true;
  return false;
}

bool make_query_is_running(void) {
  for (int child = getpid(), process = getppid(); process > 1;) {
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", process);
    g_autofree char *line = NULL; // "PID (NAME) STATE PARENT ..."
    if (!g_file_get_contents(path, &line, NULL, NULL)) return false;
    if (strstr(line, " (make) ") || strstr(line, " (gmake) ")) return is_read_by(child, process);
    child = process;
    process = (int)g_ascii_strtoll(strrchr(line, ')') + strlen(") S "), NULL, 10);
  }
  return false;
}
