#include "source/source_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

G_DEFINE_QUARK(acc_source_error, source_error)

static SourceFile *adopt(const char *path, const char *name, char *text, gsize length) {
  SourceFile *file = g_new0(SourceFile, 1);
  *file = (SourceFile){g_strdup(path), g_strdup(name), text, length, NULL};
  return file;
}

SourceFile *source_file_from_text(const char *name, const char *text, gsize length) {
  char *copy = g_malloc0(length + 1);
  memcpy(copy, text, length);
  return adopt(name, name, copy, length);
}

// Returns the reason for a refusal, or NULL.
static const char *read_whole(int fd, char **text, gsize *length) {
  struct stat status;
  if (fstat(fd, &status) != 0) return g_strerror(errno);
  if (!S_ISREG(status.st_mode)) return "it is not a regular file";
  if (status.st_size > SOURCE_SIZE_LIMIT) return "it is larger than the limit of 64 MiB";

  gsize size = (gsize)status.st_size;
  *text = g_malloc(size + 1);
  for (*length = 0; *length < size;) {
    gssize count = read(fd, *text + *length, size - *length);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return g_strerror(errno);
    if (count > 0) *length += (gsize)count;
  }
  (*text)[*length] = '\0';
  return NULL;
}

char *source_read_bytes(const char *path, const char *name, gsize *length, GError **error) {
  g_autofree char *text = NULL;
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  const char *refusal = fd < 0 ? g_strerror(errno) : read_whole(fd, &text, length);
  if (fd >= 0) close(fd);
  if (!refusal) return g_steal_pointer(&text);
  g_set_error(error, SOURCE_ERROR, 0, "cannot read %s: %s; check the file and its permissions",
              name, refusal);
  return NULL;
}

SourceFile *source_file_read(const char *path, const char *name, GError **error) {
  gsize length = 0;
  g_autofree char *text = source_read_bytes(path, name, &length, error);
  if (!text) return NULL;
  if (memchr(text, '\0', length)) {
    g_set_error(error, SOURCE_ERROR, 0,
                "cannot check %s: it holds NUL bytes, as UTF-16 and binary files do; convert it to "
                "UTF-8, or --exclude it",
                name);
    return NULL;
  }
  return adopt(path, name, g_steal_pointer(&text), length);
}

void source_file_free(SourceFile *file) {
  if (!file) return;
  g_free(file->path);
  g_free(file->name);
  g_free(file->text);
  if (file->line_starts) g_array_unref(file->line_starts);
  g_free(file);
}

// Most files have no finding and are never asked for a line.
static const GArray *line_starts(const SourceFile *file) {
  GArray **slot = &((SourceFile *)file)->line_starts;
  if (g_once_init_enter(slot)) {
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(gsize));
    gsize start = source_file_content_start(file);
    g_array_append_val(starts, start);
    for (gsize next = start + 1; next <= file->length; next++) {
      char c = file->text[next - 1];
      if (c == '\n' || (c == '\r' && file->text[next] != '\n')) g_array_append_val(starts, next);
    }
    g_once_init_leave(slot, starts);
  }
  return *slot;
}

Position source_file_position(const SourceFile *file, gsize offset) {
  const GArray *starts = line_starts(file);
  guint low = 0, high = starts->len;
  while (high - low > 1) {
    guint middle = low + (high - low) / 2;
    if (g_array_index(starts, gsize, middle) <= offset)
      low = middle;
    else
      high = middle;
  }
  gsize start = g_array_index(starts, gsize, low);
  return (Position){low + 1, offset < start ? 1 : (guint)(offset - start) + 1};
}

gsize source_file_line_start(const SourceFile *file, guint line) {
  const GArray *starts = line_starts(file);
  return line - 1 < starts->len ? g_array_index(starts, gsize, line - 1) : file->length;
}

gsize source_file_line_end(const SourceFile *file, guint line) {
  gsize start = source_file_line_start(file, line);
  return start + strcspn(file->text + start, "\r\n");
}

gsize source_file_content_start(const SourceFile *file) {
  return byte_order_mark_length(file->text);
}

const char *source_file_line_break(const SourceFile *file) {
  const char *end = strchr(file->text, '\n');
  return end && end > file->text && end[-1] == '\r' ? "\r\n" : "\n";
}
