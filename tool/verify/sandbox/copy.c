#include "verify/sandbox/copy.h"

#include "verify/sandbox/interrupt.h"
#include "verify/sandbox/line_shift.h"
#include "verify/stage.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUILD_FILE_SIZE_LIMIT = 4 << 20 };

struct Copy {
  const Scratch *scratch;
  GPtrArray *paths;
  const Scan *scan;
  const GPtrArray *changes;
  GHashTable *made;  // From a path in the copy to the file's ctime when it was made.
  GHashTable *twins; // From a path in the copy to a Change.
  GHashTable *repairs;
};

Copy *copy_new(const Scratch *scratch, GPtrArray *paths, const Scan *scan,
               const GPtrArray *changes) {
  Copy *copy = g_new(Copy, 1);
  *copy = (Copy){scratch,
                 paths,
                 scan,
                 changes,
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 NULL};
  return copy;
}

void copy_free(Copy *copy) {
  if (!copy) return;
  g_ptr_array_unref(copy->paths);
  g_hash_table_unref(copy->made);
  g_hash_table_unref(copy->twins);
  if (copy->repairs) g_hash_table_unref(copy->repairs);
  g_free(copy);
}

bool copy_is_from_project(const Copy *copy, const char *path) {
  return g_hash_table_contains(copy->made, path);
}

bool copy_is_unchanged(const Copy *copy, const char *path) {
  const struct timespec *made = g_hash_table_lookup(copy->made, path);
  struct stat status;
  return made && lstat(path, &status) == 0 && made->tv_sec == status.st_ctim.tv_sec &&
         made->tv_nsec == status.st_ctim.tv_nsec;
}

GPtrArray *copy_list_unchanged(const Copy *copy, bool (*is_wanted)(const char *path)) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  GHashTableIter made;
  g_hash_table_iter_init(&made, copy->made);
  for (void *path; g_hash_table_iter_next(&made, &path, NULL);)
    if (is_wanted(path) && copy_is_unchanged(copy, path)) g_ptr_array_add(paths, g_strdup(path));
  return paths;
}

static void list_built_in(const Copy *copy, const char *path, bool (*is_wanted)(const char *path),
                          GPtrArray *paths) {
  struct stat status;
  if (copy_is_unchanged(copy, path) || lstat(path, &status) != 0) return;
  if (S_ISREG(status.st_mode) && (!is_wanted || is_wanted(path)))
    g_ptr_array_add(paths, g_strdup(path));
  g_autoptr(GDir) folder = S_ISDIR(status.st_mode) ? g_dir_open(path, 0, NULL) : NULL;
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    list_built_in(copy, child, is_wanted, paths);
  }
}

GPtrArray *copy_list_built(const Copy *copy, bool (*is_wanted)(const char *path)) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  list_built_in(copy, copy->scratch->tree, is_wanted, paths);
  return paths;
}

static bool refuse(const Copy *copy, const char *path, GError **error) {
  g_set_error(error, VERIFY_ERROR, 0,
              "cannot copy %s to %s: %s; set TMPDIR to a folder with room, or narrow --root", path,
              copy->scratch->path, g_strerror(errno));
  return false;
}

static void remember(Copy *copy, const char *path) {
  struct stat status;
  if (lstat(path, &status) == 0)
    g_hash_table_insert(copy->made, g_strdup(path),
                        g_memdup2(&status.st_ctim, sizeof status.st_ctim));
}

// Removes what a build has made or changed. Folders go too, once they are empty.
static void remove_strays(Copy *copy, const char *path) {
  struct stat status;
  if (lstat(path, &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) {
    if (!copy_is_unchanged(copy, path)) unlink(path);
    return;
  }
  if ((status.st_mode & 0700) != 0700) chmod(path, 0700);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    remove_strays(copy, child);
  }
  rmdir(path);
}

// Never writes through a symbolic link, which a build may have put anywhere in the copy.
static int create(const Copy *copy, const char *path, mode_t mode) {
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *real_parent = path_resolve(parent);
  if (!path_is_within(real_parent, copy->scratch->tree)) {
    errno = ELOOP;
    return -1;
  }
  g_mkdir_with_parents(parent, 0755);
  unlink(path);
  return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode & 0777) | 0600);
}

static bool is_build_file(const char *path, const struct stat *status) {
  static const char *const patterns[] = {"*akefile*",   "make.*",  "*.mk",   "*.mak", "CMake*.txt",
                                         "CMake*.json", "*.cmake", "meson*", "*.ini", "*.ninja",
                                         "*.sh",        "*.rsp",   "*.opts", "*.d"};
  if (status->st_size > BUILD_FILE_SIZE_LIMIT) return false;
  for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++)
    if (g_pattern_match_simple(patterns[i], strrchr(path, '/') + 1)) return true;
  return status->st_mode & S_IXUSR; // Perhaps a script.
}

static bool copy_bytes(const Copy *copy, const char *path, const struct stat *status, int from,
                       int to) {
  g_autofree char *text = NULL;
  gsize length = 0;
  if (is_build_file(path, status) && g_file_get_contents(path, &text, &length, NULL) &&
      strlen(text) == length) {
    g_autofree char *moved = scratch_relocate(copy->scratch, text);
    return file_write_all(to, moved, strlen(moved));
  }
  // copy_file_range shares the blocks where the file system can. If it fails, sendfile goes on from
  // where it stopped.
  gssize count = 0;
  while ((count = copy_file_range(from, NULL, to, NULL, 1 << 30, 0)) > 0) continue;
  if (count < 0)
    while ((count = sendfile(to, from, NULL, 1 << 30)) > 0) continue;
  return count == 0;
}

// Sources get the current time, and every other file keeps its own. So Make rebuilds each object
// and program that an earlier build left, but does not regenerate a configure script.
static bool copy_file(const Copy *copy, const char *path, const struct stat *status,
                      const char *destination) {
  int from = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (from < 0)
    return errno == EACCES || errno == ENOENT; // No build of the user's reads it either.
  int to = create(copy, destination, status->st_mode);
  bool copied = to >= 0 && copy_bytes(copy, path, status, from, to);
  int cause = errno;
  if (copied && language_of_source(path) == LANGUAGE_OTHER && !path_is_header(path)) {
    struct timespec date = {MIN(status->st_mtim.tv_sec, time(NULL) - 2), status->st_mtim.tv_nsec};
    futimens(to, (struct timespec[]){date, date});
  }
  close(from);
  if (to >= 0) close(to);
  errno = cause;
  return copied;
}

static bool copy_link(const Copy *copy, const char *path, const char *destination) {
  const Scratch *scratch = copy->scratch;
  g_autofree char *written = g_file_read_link(path, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  if (!written) return true;
  g_autofree char *joined =
      g_path_is_absolute(written) ? g_strdup(written) : g_build_filename(folder, written, NULL);
  g_autofree char *target = path_resolve(joined);
  bool stays = !scratch_is_in_top(scratch, target) && !path_is_within(path, target) &&
               g_file_test(target, G_FILE_TEST_EXISTS);
  g_autofree char *moved = scratch_path(scratch, target);
  return symlink(stays || scratch_is_borrowed(scratch, target) ? target : moved, destination) == 0;
}

static bool copy_path(Copy *copy, const char *path, GError **error) {
  g_autofree char *destination = scratch_path(copy->scratch, path);
  struct stat status;
  if (lstat(destination, &status) == 0 || lstat(path, &status) != 0) return true;
  bool copied = S_ISDIR(status.st_mode)   ? g_mkdir_with_parents(destination, 0755) == 0
                : S_ISLNK(status.st_mode) ? copy_link(copy, path, destination)
                                          : copy_file(copy, path, &status, destination);
  if (!copied) return refuse(copy, path, error);
  if (!S_ISDIR(status.st_mode)) remember(copy, destination);
  return true;
}

static bool write_source(Copy *copy, const char *path, const char *text, gsize length,
                         GError **error) {
  g_autofree char *destination = scratch_path(copy->scratch, path);
  int fd = create(copy, destination, 0644);
  bool written = fd >= 0 && file_write_all(fd, text, length);
  if (!written) refuse(copy, path, error);
  if (fd >= 0) close(fd);
  remember(copy, destination);
  return written;
}

static GString *source_text(const Copy *copy, const Change *change, SourceVersion version) {
  switch (version) {
  case SOURCES_ORIGINAL: return g_string_new_len(change->file->text, (gssize)change->file->length);
  case SOURCES_REWRITTEN: return g_string_new_len(change->text->str, (gssize)change->text->len);
  case SOURCES_ORIGINAL_ALIGNED: return line_shift_align_repaired(change, copy->repairs);
  default: return line_shift_align(change, true);
  }
}

void copy_set_repairs(Copy *copy, GHashTable *repairs) {
  copy->repairs = g_hash_table_ref(repairs);
}

bool copy_write_sources(Copy *copy, SourceVersion version, GError **error) {
  for (guint i = 0; i < copy->changes->len; i++) {
    const Change *change = copy->changes->pdata[i];
    g_autoptr(GString) text = source_text(copy, change, version);
    if (!write_source(copy, change->file->path, text->str, text->len, error)) return false;
  }
  GHashTableIter twins;
  g_hash_table_iter_init(&twins, copy->twins);
  for (void *path, *change; g_hash_table_iter_next(&twins, &path, &change);) {
    g_autoptr(GString) text = source_text(copy, change, version);
    g_autofree char *users_path = scratch_restore(copy->scratch, path);
    if (!write_source(copy, users_path, text->str, text->len, error)) return false;
  }
  return true;
}

static void find_twin(Copy *copy, const char *path) {
  struct stat status;
  if (copy_is_from_project(copy, path) || lstat(path, &status) != 0) return;
  for (guint i = 0; i < copy->changes->len; i++) {
    Change *change = copy->changes->pdata[i];
    g_autofree char *text = NULL;
    if ((gsize)status.st_size == change->text->len &&
        g_file_get_contents(path, &text, NULL, NULL) && g_str_equal(text, change->text->str))
      g_hash_table_insert(copy->twins, g_strdup(path), change);
  }
}

void copy_find_twins(Copy *copy) {
  g_autoptr(GPtrArray) built = copy_list_built(copy, NULL);
  for (guint i = 0; i < built->len; i++) find_twin(copy, built->pdata[i]);
}

GHashTable *copy_list_rewritten(const Copy *copy) {
  GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < copy->changes->len; i++) {
    Change *change = copy->changes->pdata[i];
    g_hash_table_insert(paths, scratch_path(copy->scratch, change->file->path), change);
  }
  GHashTableIter twins;
  g_hash_table_iter_init(&twins, copy->twins);
  for (void *path, *change; g_hash_table_iter_next(&twins, &path, &change);)
    g_hash_table_insert(paths, g_strdup(path), change);
  return paths;
}

static gboolean forget_twin(void *path, void *change, void *made) {
  (void)change;
  g_hash_table_remove(made, path);
  return TRUE;
}

bool copy_reset(Copy *copy, SourceVersion version, GError **error) {
  g_hash_table_foreach_remove(copy->twins, forget_twin, copy->made);
  const Scratch *scratch = copy->scratch;
  for (guint i = 0; i < scratch->tops->len; i++) {
    g_autofree char *top = scratch_path(scratch, scratch->tops->pdata[i]);
    remove_strays(copy, top);
  }
  for (guint i = 0; i < copy->paths->len && !interrupt_pending(); i++)
    if (!copy_path(copy, copy->paths->pdata[i], error)) return false;
  // What was scanned is what is verified, even if it lies in a build folder or has changed since.
  for (guint i = 0; i < copy->scan->files->len; i++) {
    const SourceFile *file = ((const ScannedFile *)copy->scan->files->pdata[i])->source;
    if (!write_source(copy, file->path, file->text, file->length, error)) return false;
  }
  return copy_write_sources(copy, version, error);
}
