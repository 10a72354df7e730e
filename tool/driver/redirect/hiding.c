#include "hiding.h"

#include "../../locate/installation.h"
#include "redirect.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

// Whether `name` starts with one of the stems in `list`.
static bool has_listed_stem(const char *name, const char *list) {
  while (*list) {
    size_t length = strcspn(list, ":");
    if (length > 0 && strncmp(name, list, length) == 0) return true;
    list += length + (list[length] == ':');
  }
  return false;
}

static bool holds(const char *folder, size_t length, const char *name) {
  char path[PATH_MAX];
  return snprintf(path, sizeof path, "%.*s/%s", (int)length, folder, name) < PATH_MAX &&
         faccessat(AT_FDCWD, path, F_OK, 0) == 0;
}

// The deepest are in extras/CUPTI/include and targets/x86_64-linux/lib/stubs.
static bool is_beside_toolkit(const char *path) {
  enum { DEEPEST = 4 };
  size_t length = strlen(path);
  for (int level = 0; level < DEEPEST; level++) {
    const char *slash = memrchr(path, '/', length);
    if (!slash) break;
    length = (size_t)(slash - path);
    if (holds(path, length, "crt/host_defines.h") ||
        holds(path, length, "include/crt/host_defines.h"))
      return true;
  }
  return false;
}

// A project may have files of its own with such names, so the place counts too.
bool is_hidden(const char *path) {
  const char *stems = getenv(REDIRECT_VARIABLE) ? getenv(HIDDEN_VARIABLE) : NULL;
  if (!stems || path[0] != '/') return false;
  const char *name = strrchr(path, '/') + 1;
  const char *extension = strchr(name, '.');
  if (!extension) return false;
  if (strcmp(extension, ".h") == 0)
    return has_listed_stem(name, stems) &&
           (strstr(path, STAND_IN_FOLDER) || is_beside_toolkit(path));
  bool is_library =
      starts_with(name, "lib") && (starts_with(extension, ".so") || strcmp(extension, ".a") == 0);
  return is_library && has_listed_stem(name + strlen("lib"), stems) &&
         (starts_with(path, "/usr/lib") || starts_with(path, "/usr/local/lib") ||
          starts_with(path, "/lib") || is_beside_toolkit(path));
}
