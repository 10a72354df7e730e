// A user's file, held as the bytes that were read. Every position in the tool is a byte offset into
// those bytes, so no encoding or line ending is ever converted.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SOURCE_ERROR (source_error_quark())
GQuark source_error_quark(void);

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

typedef struct {
  char *path; // Absolute, with symbolic links resolved.
  char *name; // For reports: relative to the root.
  char *text; // NUL-terminated.
  gsize length;
  GArray *line_starts; // Private: built on first use.
} SourceFile;

typedef struct {
  guint line, column; // From 1. Columns count bytes, as compilers do.
} Position;

// The NUL-terminated bytes of a regular file within the size limit. `name` is for the error.
char *source_read_bytes(const char *path, const char *name, gsize *length, GError **error);

// Refuses, by name, a file that is unreadable, over the size limit, or UTF-16 or otherwise binary.
SourceFile *source_file_read(const char *path, const char *name, GError **error);
SourceFile *source_file_from_text(const char *name, const char *text, gsize length);
void source_file_free(SourceFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SourceFile, source_file_free)

Position source_file_position(const SourceFile *file, gsize offset);
// The offset of the first byte of `line`, or the file's length past the last line.
gsize source_file_line_start(const SourceFile *file, guint line);
// The offset of the line break that ends `line`, or the file's length.
gsize source_file_line_end(const SourceFile *file, guint line);
// The length of the UTF-8 byte order mark that `text` starts with: 3 or 0.
static inline gsize byte_order_mark_length(const char *text) {
  return g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
}
// The offset after the file's byte order mark.
gsize source_file_content_start(const SourceFile *file);
// "\r\n" or "\n", as the file's first line ends.
const char *source_file_line_break(const SourceFile *file);
