#include "verify/read_watch.h"

#include <sys/inotify.h>
#include <unistd.h>

struct ReadWatch {
  const GPtrArray *changes;
  int fd;
  int *watches; // One for each change.
  bool complete;
};

ReadWatch *read_watch_start(const Scratch *scratch, const GPtrArray *changes) {
  ReadWatch *watch = g_new(ReadWatch, 1);
  int fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  *watch = (ReadWatch){changes, fd, g_new(int, changes->len), fd >= 0};
  for (guint i = 0; watch->complete && i < changes->len; i++) {
  g_autofree char *path = scratch_path(scratch, ((const Change *)changes->pdata[i])->file->path);
    watch->watches[i] = inotify_add_watch(fd, path, IN_OPEN | IN_ONESHOT);
    watch->complete = watch->watches[i] >= 0;
  }
  return watch;
}

GPtrArray *read_watch_finish(ReadWatch *watch) {
  g_autoptr(GHashTable) opened = g_hash_table_new(NULL, NULL);
  struct inotify_event event; // That of a watched file carries no name, so each has this size.
  while (watch->complete && read(watch->fd, &event, sizeof event) == sizeof event) {
    if (event.mask & IN_Q_OVERFLOW) watch->complete = false;
    if (event.mask & IN_OPEN) g_hash_table_add(opened, GINT_TO_POINTER(event.wd));
  }
  GPtrArray *unread = watch->complete ? g_ptr_array_new() : NULL;
  for (guint i = 0; unread && i < watch->changes->len; i++)
    if (!g_hash_table_contains(opened, GINT_TO_POINTER(watch->watches[i])))
      g_ptr_array_add(unread, watch->changes->pdata[i]);
  if (watch->fd >= 0) close(watch->fd);
  g_free(watch->watches);
  g_free(watch);
  return unread;
}
