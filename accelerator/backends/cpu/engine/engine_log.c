#include "engine_log.h"

#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 512 };

static char log_path[PATH_MAX]; // Empty if there is no log.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *written; // A search tree of the lines that this process has logged.

static void read_path(void) {
  const char *path = getenv("ACC_CPU_ENGINE_LOG");
  if (path) snprintf(log_path, sizeof log_path, "%s", path);
}

static int compare_lines(const void *a, const void *b) { return strcmp(a, b); }

static bool is_new(const char *line) {
  pthread_mutex_lock(&lock);
  bool is_known = tfind(line, &written, compare_lines);
  char *copy = is_known ? NULL : strdup(line);
  if (copy && !tsearch(copy, &written, compare_lines)) free(copy);
  pthread_mutex_unlock(&lock);
  return !is_known;
}

// One write appends the line, so that processes can share the file.
static void append(const char *line) {
  int file = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0 || write(file, line, strlen(line)) < 0)
    fprintf(stderr, "acc: cannot write to %s; correct ACC_CPU_ENGINE_LOG\n", log_path);
  if (file >= 0) close(file);
}

void engine_log_note(const Grid *grid) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, read_path);
  if (!*log_path) return;
  char line[LINE_BYTES];
  snprintf(line, sizeof line, "1\tkernel\t%s\t%.300s\n", grid->kernel ? "compiled" : "fibers",
           grid->launch->name);
  if (is_new(line)) append(line);
}
