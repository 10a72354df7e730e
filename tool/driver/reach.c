#include "driver/reach.h"

#include <stdlib.h>
#include <string.h>

#include "driver/libraries.h"
#include "locate/files.h"

// A conda environment may have the toolkit in it, along with everything else.
static bool is_toolkit_root(const char *folder) {
  return folder_holds(folder, "nvvm") && folder_holds(folder, "include/cuda_runtime.h") &&
         !folder_holds(folder, "conda-meta");
}

static bool is_within_toolkit(const char *real) {
  static const char *const parts[] = {"include", "lib", "lib64", "extras", "nvvm", NULL};
  g_autofree char *folder = g_strdup(real);
  for (char *slash; (slash = strrchr(folder, '/')) && slash != folder;) {
    *slash = '\0';
    if (g_strv_contains(parts, slash + 1) && is_toolkit_root(folder)) return true;
    if (g_str_has_suffix(folder, "/targets")) {
      g_autofree char *target = g_build_filename(folder, slash + 1, NULL);
      if (folder_holds(target, "include/cuda_runtime.h")) return true;
    }
  }
  return false;
}

FolderKind reach_folder_kind(const char *folder) {
  g_autofree char *real = realpath(folder, NULL);
  if (!real) return FOLDER_PLAIN;
  if (is_within_toolkit(real)) return FOLDER_OF_TOOLKIT;
  return folder_holds(real, "cuda_runtime.h") && folder_holds(real, "driver_types.h")
             ? FOLDER_SHARED
             : FOLDER_PLAIN;
}

bool reach_toolkit_is_on_default_path(void) {
  return folder_holds("/usr/include", "cuda_runtime.h") ||
         folder_holds("/usr/local/include", "cuda_runtime.h");
}

static void filter_variable(const Driver *driver, const char *name) {
  if (!g_getenv(name)) return;
  g_auto(GStrv) folders = g_strsplit(g_getenv(name), ":", -1);
  g_autoptr(GString) kept = g_string_new(NULL);
  for (char **folder = folders; *folder; folder++) {
    FolderKind kind = reach_folder_kind(*folder);
    if (kind == FOLDER_SHARED) g_string_append_printf(kept, ":%s/include", driver->stand_in);
    if (kind != FOLDER_OF_TOOLKIT) g_string_append_printf(kept, ":%s", *folder);
  }
  if (kept->len)
    g_setenv(name, kept->str + 1, TRUE);
  else
    g_unsetenv(name);
}

void reach_filter_environment(const Driver *driver) {
  filter_variable(driver, "CPATH");
  filter_variable(driver, "C_INCLUDE_PATH");
  filter_variable(driver, "CPLUS_INCLUDE_PATH");
  filter_variable(driver, "LIBRARY_PATH");
}

// NVIDIA's libraries, but for those that one of interface_libraries replaces.
static const char *const libraries[] = {
    "cublas_device", "cuda",    "cudadevrt",   "cudart",     "cudnn",    "cufftw",    "cufile",
    "culibos",       "cupti",   "cusolverMg",  "cusparseLt", "cutensor", "nppc",      "nppial",
    "nppicc",        "nppidei", "nppif",       "nppig",      "nppim",    "nppist",    "nppisu",
    "nppitc",        "npps",    "nvJitLink",   "nvToolsExt", "nvfatbin", "nvidia-ml", "nvjpeg",
    "nvptxcompiler", "nvrtc",   "nvtx3interop"};

// The name between "lib" and the extension, or NULL if the file is no library.
static char *name_of_library_file(const char *path) {
  const char *slash = strrchr(path, '/');
  const char *file = slash ? slash + 1 : path;
  const char *dot = strchr(file, '.');
  if (!g_str_has_prefix(file, "lib") || !dot) return NULL;
  // The driver's library is never static, so a libcuda.a is the project's own.
  bool is_library =
      g_str_has_prefix(dot, ".so") || (g_str_equal(dot, ".a") && !g_str_equal(file, "libcuda.a"));
  return is_library ? g_strndup(file + strlen("lib"), dot - file - strlen("lib")) : NULL;
}

static char *name_of_library(const char *word) {
  if (g_str_has_prefix(word, "-l:")) return name_of_library_file(word + strlen("-l:"));
  if (g_str_has_prefix(word, "-l")) return g_strdup(word + strlen("-l"));
  return name_of_library_file(word);
}

const char *reach_library_name(const char *word) {
  g_autofree char *name = name_of_library(word);
  if (!name) return NULL;
  if (g_str_has_suffix(name, "_static")) name[strlen(name) - strlen("_static")] = '\0';
  for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++)
    if (g_str_equal(name, libraries[i])) return libraries[i];
  return library_replacing(name) ? g_intern_string(name) : NULL;
}

bool reach_offers_library(const Driver *driver, const char *name) {
  g_autofree char *shared = g_strdup_printf("lib64/lib%s.so", name);
  g_autofree char *archive = g_strdup_printf("lib64/lib%s.a", name);
  return folder_holds(driver->stand_in, shared) || folder_holds(driver->stand_in, archive);
}

char *reach_hidden_names(const Driver *driver) {
  // These headers are not named as their libraries are.
  GString *names = g_string_new("npp:nvml");
  for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++)
    if (!reach_offers_library(driver, libraries[i]))
      g_string_append_printf(names, ":%s", libraries[i]);
  return g_string_free(names, FALSE);
}
