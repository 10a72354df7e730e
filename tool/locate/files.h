// What several stages ask of the file system, and GLib does not offer.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whether the absolute `path` is `folder` or lies below it.
bool path_is_within(const char *path, const char *folder);
// Absolute, with symbolic links resolved as far as the path exists. The caller frees it.
char *path_resolve(const char *path);
// Removes a file or a whole folder, and follows no symbolic link.
void path_remove(const char *path);
bool folder_holds(const char *folder, const char *name);
// Leaves the cause of a failure in errno.
bool file_write_all(int fd, const char *text, gsize length);
// Adds `lines` to the end of a log, in one write, so that those of parallel processes do not mix.
// Leaves the cause of a failure in errno.
bool file_append(const char *path, const GString *lines);
// Whether the file can be read, and has these bytes in it.
bool file_mentions(const char *path, const char *text);
