#include "scan/files/origin.h"

#include "locate/files.h"
#include "locate/vendored.h"
#include "source/paths.h"

#include <glib.h>
#include <string.h>

bool is_toolkit_folder(const char *folder) {
  return folder_holds(folder, "crt/host_defines.h") ||
         (folder_holds(folder, "cuda/std") && folder_holds(folder, "../crt/host_defines.h"));
}

// Any copy counts, such as one that FetchContent put in the project's build folder. In one that
// --vendor made, a file that the manifest does not list is the user's.
static bool is_interface_header(const char *path) {
  for (const char *at = path; (at = strstr(at, "/acc/")); at++) {
    g_autofree char *folder = g_strndup(path, (gsize)(at - path) + strlen("/acc"));
    g_autoptr(GHashTable) listed = vendored_read(folder, NULL);
    if (listed && g_hash_table_size(listed) > 0)
      return g_hash_table_contains(listed, at + strlen("/acc/"));
    if (folder_holds(folder, "target.h") && folder_holds(folder, "cpu/qualifiers.h")) return true;
  }
  return false;
}

Origin origin_of(const char *path, const char *root, const char *toolkit_include) {
  if (is_interface_header(path)) return ORIGIN_INTERFACE;
  // Debian installs the toolkit among the system's headers, where only the policies can tell.
  if (path_below("/usr/include", path) || path_below(ACC_CLANG_RESOURCE_DIR, path))
    return strstr(path, "/__clang_cuda_") ? ORIGIN_TOOLKIT : ORIGIN_OTHER;
  if (toolkit_include && path_below(toolkit_include, path)) return ORIGIN_TOOLKIT;
  return path_below(root, path) ? ORIGIN_PROJECT : ORIGIN_OTHER;
}
