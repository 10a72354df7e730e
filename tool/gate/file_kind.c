#include "gate/file_kind.h"

#include "database/database.h"
#include "source/template.h"

#include <string.h>

static bool is_c_family(const char *path) {
  return language_of_source(path) != LANGUAGE_OTHER || path_is_header(path);
}

FileKind file_kind(const char *path) {
  // A launch in a HIP source looks like CUDA's, and rewriting it would break that source's build.
  static const char *const foreign[] = {".hip", ".cuf", ".mm", ".pyx", NULL};
  if (is_c_family(path)) return FILE_KIND_C_FAMILY;
  const char *slash = strrchr(path, '/');
  g_autofree char *name = g_ascii_strdown(slash ? slash + 1 : path, -1);
  char *extension = strrchr(name, '.');
  if (extension && template_kind(name) != TEMPLATE_NONE) {
    *extension = '\0';
    extension = strrchr(name, '.');
  }
  if (is_c_family(name)) return FILE_KIND_C_FAMILY;
  return extension && g_strv_contains(foreign, extension) ? FILE_KIND_FOREIGN : FILE_KIND_OTHER;
}
