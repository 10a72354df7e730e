#include "locate/files.h"

#include "source/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_within(const char *path, const char *folder) { return path_below(folder, path); }

char *path_resolve(const char *path) {
  char real[PATH_MAX];
  if (realpath(path, real)) return g_strdup(real);
  g_autofree char *parent = g_path_get_dirname(path);
  if (g_str_equal(parent, path)) return g_strdup(path);
  g_autofree char *real_parent = path_resolve(parent);
  g_autofree char *name = g_path_get_basename(path);
  return g_str_has_suffix(path, "/") ? g_steal_pointer(&real_parent)
                                     : g_canonicalize_filename(name, real_parent);
}

bool folder_holds(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

void path_remove(const char *path) {
  struct stat status;
  if (unlink(path) == 0 || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) return;
  chmod(path, 0700);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    path_remove(child);
  }
  rmdir(path);
}

bool file_write_all(int fd, const char *text, gsize length) {
  for (gsize done = 0; done < length;) {
    gssize count = write(fd, text + done, length - done);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) done += (gsize)count;
  }
  return true;
}

bool file_append(const char *path, const GString *lines) {
  int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (fd < 0) return false;
  bool is_written = write(fd, lines->str, lines->len) == (gssize)lines->len;
  int cause = errno;
  close(fd);
  errno = cause;
  return is_written;
}

bool file_mentions(const char *path, const char *text) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  gsize length = file ? g_mapped_file_get_length(file) : 0;
  return length > 0 && memmem(g_mapped_file_get_contents(file), length, text, strlen(text));
}
