#include "gate/file_kind.h"

#include "database/database.h"
#include "source/template.h"

#include <string.h>

static bool is_c_family(const char *path) {
  return language_of_source(path) != LANGUAGE_OTHER || path_is_header(path);
}

// The extension in lower case, under a template's if there is one: ".cu" for "K.CU.in". Or "".
static char *own_extension(const char *path) {
  const char *slash = strrchr(path, '/');
  g_autofree char *name = g_ascii_strdown(slash ? slash + 1 : path, -1);
  char *extension = strrchr(name, '.');
  if (extension && template_kind(name) != TEMPLATE_NONE) {
    *extension = '\0';
    extension = strrchr(name, '.');
  }
  return g_strdup(extension ? extension : "");
}

FileKind file_kind(const char *path) {
  // A launch in a HIP source looks like CUDA's, and rewriting it would break that source's build.
  static const char *const foreign[] = {".hip", ".cuf", ".mm", ".pyx", NULL};
  if (is_c_family(path)) return FILE_KIND_C_FAMILY;
  g_autofree char *extension = own_extension(path);
  if (is_c_family(extension)) return FILE_KIND_C_FAMILY;
  return g_strv_contains(foreign, extension) ? FILE_KIND_FOREIGN : FILE_KIND_OTHER;
}

bool path_is_cuda_file(const char *path) {
  static const char *const cuda[] = {".cu", ".cuh", ".cuhpp", ".cuinl", NULL};
  g_autofree char *extension = own_extension(path);
  return g_strv_contains(cuda, extension);
}
