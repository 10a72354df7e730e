// Writes changes in two passes. The first puts each new text in a draft beside its file, which is
// where a full disk or a missing permission shows. Only then does the second rename the drafts over
// the files, so a failure changes no file and a kill leaves each wholly old or wholly new.
//
// A draft's name follows from its file's, so the next run replaces what a killed one left behind.
#include "apply/change.h"

#include "locate/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

static bool refuse(const Change *change, const char *cause, const char *next, GError **error) {
  g_set_error(error, APPLY_ERROR, 0, "cannot write %s: %s; %s", change->file->name, cause, next);
  return false;
}

static bool refuse_errno(const Change *change, GError **error) {
  bool full = errno == ENOSPC || errno == EDQUOT;
  return refuse(change, g_strerror(errno),
                full ? "free some space and run again" : "correct that and run again", error);
}

// A hash keeps the name short, however long the file's own is.
static char *draft_path(const Change *change) {
  g_autofree char *folder = g_path_get_dirname(change->file->path);
  g_autofree char *name = g_path_get_basename(change->file->path);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, name, -1);
  return g_strdup_printf("%s/.acc-rewrite-%.16s.tmp", folder, hash);
}

static bool check_file(const Change *change, struct stat *status, GError **error) {
  const SourceFile *scanned = change->file;
  if (lstat(scanned->path, status) != 0) return refuse_errno(change, error);
  g_autoptr(SourceFile) now = source_file_read(scanned->path, scanned->name, NULL);
  if (!S_ISREG(status->st_mode) || !now || now->length != scanned->length ||
      memcmp(now->text, scanned->text, now->length) != 0)
    return refuse(change, "it has changed since the scan", "run again", error);
  // Renaming would get past the permission, as would being root.
  if (!(status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(scanned->path, W_OK) != 0)
    return refuse(change, "it is read-only", "make it writable, or --exclude it", error);
  return true;
}

// Copies the extended attributes, such as access control lists and security labels. Failures are
// ignored, since only root may set some of them.
static void copy_attributes(const char *path, int fd) {
  enum { ATTRIBUTE_LIMIT = 64 << 10 }; // Linux's, for a value and for the list of names.
  g_autofree char *names = g_malloc(ATTRIBUTE_LIMIT);
  g_autofree char *value = g_malloc(ATTRIBUTE_LIMIT);
  gssize size = listxattr(path, names, ATTRIBUTE_LIMIT);
  for (gssize at = 0; at < size; at += (gssize)strlen(names + at) + 1) {
    gssize length = getxattr(path, names + at, value, ATTRIBUTE_LIMIT);
    if (length >= 0) fsetxattr(fd, names + at, value, (gsize)length, 0);
  }
}

// Only root can give a file away. Others keep at least the group, where they belong to it.
static bool copy_owner(int fd, const struct stat *status) {
  return fchown(fd, status->st_uid, status->st_gid) == 0 ||
         fchown(fd, (uid_t)-1, status->st_gid) == 0 || errno == EPERM || errno == EINVAL;
}

static bool write_draft(const Change *change, GError **error) {
  struct stat status;
  if (!check_file(change, &status, error)) return false;
  g_autofree char *draft = draft_path(change);
  unlink(draft);
  int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (fd < 0) return refuse_errno(change, error);
  copy_attributes(change->file->path, fd);
  bool written = file_write_all(fd, change->text->str, change->text->len) &&
                 copy_owner(fd, &status) && fchmod(fd, status.st_mode & 07777) == 0 &&
                 fsync(fd) == 0;
  if (!written) refuse_errno(change, error);
  if (close(fd) != 0 && written) return refuse_errno(change, error);
  return written;
}

static bool write_drafts(const GPtrArray *changes, GError **error) {
  bool ready = true;
  for (guint i = 0; ready && i < changes->len; i++) ready = write_draft(changes->pdata[i], error);
  // Writing the drafts took time, in which an editor may have saved a file.
  struct stat status;
  for (guint i = 0; ready && i < changes->len; i++)
    ready = check_file(changes->pdata[i], &status, error);
  if (!ready) g_prefix_error(error, "no file was changed: ");
  return ready;
}

static bool rename_drafts(const GPtrArray *changes, GError **error) {
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = changes->pdata[i];
    g_autofree char *draft = draft_path(change);
    if (rename(draft, change->file->path) == 0) continue;
    refuse_errno(change, error);
    g_prefix_error(error, "%u of %u files were changed: ", i, changes->len);
    return false;
  }
  return true;
}

static void remove_drafts(const GPtrArray *changes) {
  for (guint i = 0; i < changes->len; i++) {
    g_autofree char *draft = draft_path(changes->pdata[i]);
    unlink(draft);
  }
}

// Two runs in one project share the drafts' names, so they take turns. Returns the descriptor that
// holds the lock, or -1.
static int lock_root(const SourceFile *file) {
  if (!g_str_has_suffix(file->path, file->name)) return -1;
  g_autofree char *root = g_strndup(file->path, strlen(file->path) - strlen(file->name));
  int fd = open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  // The wait has an end, as a script may hold the same lock around this very run.
  for (int tries = 300; fd >= 0 && tries > 0; tries--) {
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) break;
    g_usleep(G_USEC_PER_SEC / 10);
  }
  return fd;
}

bool changes_write(const GPtrArray *changes, GError **error) {
  if (changes->len == 0) return true;
  int lock = lock_root(((const Change *)changes->pdata[0])->file);

  // Ctrl-C waits until the files agree again. A limit on file size is an error like a full disk.
  sigset_t held, previous;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  sigaddset(&held, SIGTERM);
  sigaddset(&held, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &held, &previous);
  sighandler_t on_size_limit = signal(SIGXFSZ, SIG_IGN);

  bool written = write_drafts(changes, error) && rename_drafts(changes, error);
  if (!written) remove_drafts(changes);

  if (lock >= 0) close(lock);
  signal(SIGXFSZ, on_size_limit);
  pthread_sigmask(SIG_SETMASK, &previous, NULL);
  return written;
}
