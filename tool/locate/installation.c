#include "locate/installation.h"

#include <glib.h>

char *installation_path(const char *relative) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (!program) program = g_find_program_in_path(g_get_prgname());
  g_autofree char *bin = g_path_get_dirname(program ? program : ".");
  g_autofree char *prefix = g_path_get_dirname(bin);
  return g_build_filename(prefix, relative, NULL);
}

// Naming /usr/include would move it ahead of the C++ library, whose #include_next needs it.
char *installation_include_folder(void) {
  g_autofree char *include = installation_path("include");
  return g_str_equal(include, "/usr/include") ? NULL : g_steal_pointer(&include);
}

char *installation_cache_folder(void) {
  return g_build_filename(g_get_user_cache_dir(), "acc-rewrite", NULL);
}
