#include "scan/origin.h"

#include <glib.h>
#include <string.h>

const char *path_inside(const char *path, const char *folder) {
  gsize length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
  return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static bool holds(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool is_toolkit_folder(const char *folder) {
  return holds(folder, "crt/host_defines.h") ||
         (holds(folder, "cuda/std") && holds(folder, "../crt/host_defines.h"));
}

// Any copy counts, such as one that FetchContent put in the project's build folder.
static bool is_interface_header(const char *path) {
  for (const char *at = path; (at = strstr(at, "/acc/")); at++) {
    g_autofree char *folder = g_strndup(path, (gsize)(at - path) + strlen("/acc"));
    if (holds(folder, "target.h") && holds(folder, "cpu/qualifiers.h")) return true;
  }
  return false;
}

Origin origin_of(const char *path, const char *root, const char *toolkit_include) {
  if (is_interface_header(path)) return ORIGIN_INTERFACE;
  // Debian installs the toolkit among the system's headers, where only the policies can tell.
  if (path_inside(path, "/usr/include") || path_inside(path, ACC_CLANG_RESOURCE_DIR))
    return strstr(path, "/__clang_cuda_") ? ORIGIN_TOOLKIT : ORIGIN_OTHER;
  if (toolkit_include && path_inside(path, toolkit_include)) return ORIGIN_TOOLKIT;
  return path_inside(path, root) ? ORIGIN_PROJECT : ORIGIN_OTHER;
}
