// What a file's name says about its language.
#include <string.h>

#include "database/database.h"

static bool has_extension(const char *path, const char *const *extensions) {
  const char *dot = strrchr(path, '.');
  return dot && g_strv_contains(extensions, dot + 1);
}

Language language_of_source(const char *path) {
  static const char *const cxx[] = {"cpp", "cc",  "cxx",  "c++", "cp",
                                    "C",   "CPP", "cppm", "ixx", NULL};
  if (g_str_has_suffix(path, ".cu")) return LANGUAGE_CUDA;
  if (g_str_has_suffix(path, ".c")) return LANGUAGE_C;
  return has_extension(path, cxx) ? LANGUAGE_CXX : LANGUAGE_OTHER;
}

bool path_is_header(const char *path) {
  static const char *const headers[] = {"h",   "hh",  "hpp", "hxx", "h++", "H",   "cuh",   "cuhpp",
                                        "inl", "inc", "ipp", "tpp", "tcc", "txx", "cuinl", NULL};
  return has_extension(path, headers);
}
