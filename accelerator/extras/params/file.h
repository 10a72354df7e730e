// An open file that knows its name, with whole reads and writes at an offset. Values are read and
// not mapped: a file that shrinks then gives an error instead of a signal, and pages that have
// been used do not count against the process.
#pragma once

#include <acc/params.h>

typedef struct File {
  int descriptor;
  size_t size;
  struct File *next; // For the owner's list.
  char path[];
} File;

// Opens a regular file with open(2)'s flags.
accError_t file_open(const char *path, int flags, File **file);
// A file in `folder` that has no name, and so goes when it is closed.
accError_t file_open_unnamed(const char *folder, File **file);
void file_close(File *file);
accError_t file_read(const File *file, size_t offset, void *data, size_t size);
accError_t file_write(const File *file, size_t offset, const void *data, size_t size);
// Waits until what was written is on the disk.
accError_t file_sync(const File *file);

// Writes "folder/name" to `path`, which has room for PATH_MAX.
accError_t path_join(char *path, const char *folder, const char *name);
// Writes the folder that holds `path` to `folder`, which has room for PATH_MAX.
void path_folder(char *folder, const char *path);
bool path_ends_with(const char *path, const char *suffix);
