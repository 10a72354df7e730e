#include "file.h"

#include "failure.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static accError_t adopt(int descriptor, const char *path, File **file) {
  struct stat about;
  if (fstat(descriptor, &about) != 0 || !S_ISREG(about.st_mode)) {
    close(descriptor);
    return FAIL_INVALID("%s: not a regular file", path);
  }
  size_t path_size = strlen(path) + 1;
  *file = malloc(sizeof **file + path_size);
  if (!*file) {
    close(descriptor);
    return FAIL_MEMORY();
  }
  **file = (File){.descriptor = descriptor, .size = (size_t)about.st_size};
  memcpy((*file)->path, path, path_size);
  return accSuccess;
}

accError_t file_open(const char *path, int flags, File **file) {
  // Without O_NONBLOCK, opening a named pipe would hang.
  int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
  if (descriptor < 0) return fail_system(path, flags & O_CREAT ? "create" : "open");
  return adopt(descriptor, path, file);
}

accError_t file_open_unnamed(const char *folder, File **file) {
  char path[PATH_MAX];
  TRY(path_join(path, folder, "acc-offload-XXXXXX"));
  int descriptor = mkostemp(path, O_CLOEXEC);
  if (descriptor < 0) return fail_system(folder, "create a file for offloaded tensors");
  unlink(path);
  return adopt(descriptor, path, file);
}

void file_close(File *file) {
  if (file) close(file->descriptor);
  free(file);
}

accError_t file_read(const File *file, size_t offset, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t got = pread(file->descriptor, (char *)data + done, size - done, (off_t)(offset + done));
    if (got == 0) return FAIL_INVALID("%s: truncated since it was opened", file->path);
    if (got < 0 && errno != EINTR) return fail_system(file->path, "read");
    if (got > 0) done += (size_t)got;
  }
  return accSuccess;
}

accError_t file_write(const File *file, size_t offset, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t put =
        pwrite(file->descriptor, (const char *)data + done, size - done, (off_t)(offset + done));
    if (put < 0 && errno != EINTR) return fail_system(file->path, "write");
    if (put > 0) done += (size_t)put;
  }
  return accSuccess;
}

accError_t file_sync(const File *file) {
  return fsync(file->descriptor) == 0 ? accSuccess : fail_system(file->path, "write");
}

accError_t path_join(char *path, const char *folder, const char *name) {
  if (snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX) return accSuccess;
  return FAIL_INVALID("%.200s: the path of '%.200s' is too long", folder, name);
}

void path_folder(char *folder, const char *path) {
  const char *slash = strrchr(path, '/');
  int length = slash && slash != path ? (int)(slash - path) : 1;
  snprintf(folder, PATH_MAX, "%.*s", length, slash ? path : ".");
}

bool path_ends_with(const char *path, const char *suffix) {
  size_t length = strlen(path), suffix_length = strlen(suffix);
  return length >= suffix_length && strcmp(path + length - suffix_length, suffix) == 0;
}
