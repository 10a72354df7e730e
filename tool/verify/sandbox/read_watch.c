#include "verify/sandbox/read_watch.h"

#include <sys/inotify.h>
#include <unistd.h>

struct ReadWatch {
  int fd;
  guint count;
  int *watches; // One for each path.
  bool complete;
};

ReadWatch *read_watch_start(const GPtrArray *paths) {
  ReadWatch *watch = g_new(ReadWatch, 1);
  int fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  *watch = (ReadWatch){fd, paths->len, g_new0(int, paths->len), fd >= 0};
  for (guint i = 0; watch->complete && i < paths->len; i++) {
    watch->watches[i] = inotify_add_watch(fd, paths->pdata[i], IN_OPEN | IN_ONESHOT);
    watch->complete = watch->watches[i] >= 0;
  }
  return watch;
}

bool *read_watch_finish(ReadWatch *watch) {
  g_autoptr(GHashTable) fired = g_hash_table_new(NULL, NULL);
  struct inotify_event event; // That of a watched file carries no name, so each has this size.
  while (watch->complete && read(watch->fd, &event, sizeof event) == sizeof event) {
    if (event.mask & IN_Q_OVERFLOW) watch->complete = false;
    if (event.mask & IN_OPEN) g_hash_table_add(fired, GINT_TO_POINTER(event.wd));
  }
  bool *opened = watch->complete ? g_new0(bool, watch->count + 1) : NULL;
  for (guint i = 0; opened && i < watch->count; i++)
    opened[i] = g_hash_table_contains(fired, GINT_TO_POINTER(watch->watches[i]));
  if (watch->fd >= 0) close(watch->fd);
  g_free(watch->watches);
  g_free(watch);
  return opened;
}
