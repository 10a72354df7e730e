#include "driver/exec.h"

#include <string.h>

#include "driver/hip_command.h"
#include "driver/reach.h"
#include "driver/redirect/redirect.h"
#include "locate/program.h"

#define REDIRECT_LIBRARY "libacc_redirect.so"

static void prepend(const char *variable, const char *item) {
  const char *old = g_getenv(variable);
  g_autofree char *value = g_strjoin(":", item, old && *old ? old : NULL, NULL);
  g_setenv(variable, value, TRUE);
}

static bool preload(GError **error) {
  g_autofree char *folder = installation_path("libexec/acc-cc");
  g_autofree char *library = g_build_filename(folder, REDIRECT_LIBRARY, NULL);
  if (!g_file_test(library, G_FILE_TEST_EXISTS) || strchr(folder, ':')) {
    g_set_error(error, DRIVER_ERROR, 0,
                "cannot preload %s; install acc whole, in a folder with no ':' in its path",
                library);
    return false;
  }
  // LD_PRELOAD has no way to quote a space.
  bool has_space = strchr(folder, ' ');
  if (has_space) prepend("LD_LIBRARY_PATH", folder);
  prepend("LD_PRELOAD", has_space ? REDIRECT_LIBRARY : library);
  g_autofree char *program = installation_path("bin/acc-cc");
  g_setenv(REDIRECT_VARIABLE, program, TRUE);
  return true;
}

// Points every variable by which builds find the toolkit at `root`.
static void name_toolkit(const char *root) {
  static const char *const overriding[] = {"CUDACXX",           "CUDA_ROOT",
                                           "CUDAToolkit_ROOT",  "CUDA_BIN_PATH",
                                           "CUDA_TOOLKIT_ROOT", "CUDA_NVCC_EXECUTABLE"};
  for (size_t i = 0; i < G_N_ELEMENTS(overriding); i++) g_unsetenv(overriding[i]);
  g_setenv("CUDA_HOME", root, TRUE);
  g_setenv("CUDA_PATH", root, TRUE);
  g_autofree char *bin = g_build_filename(root, "bin", NULL);
  prepend("PATH", bin);
}

static bool is_stand_in(const char *folder) { return folder && strstr(folder, STAND_IN_FOLDER); }

// A copy of acc-cc that is named c++ would take itself for the real compiler, and never end.
static bool require_links(const Driver *driver, GError **error) {
  g_autofree char *link = g_build_filename(driver->stand_in, "bin", "c++", NULL);
  if (g_file_test(link, G_FILE_TEST_IS_SYMLINK)) return true;
  g_set_error(error, DRIVER_ERROR, 0,
              "%s is not a symbolic link to acc-cc; install again, or copy the installation in a "
              "way that keeps links, such as cp -a",
              link);
  return false;
}

// ccache sees neither the redirection nor the options that travel in the environment. It would mix
// our objects with the real compiler's, and those of a plain build with those of --check.
static void separate_ccache(const Driver *driver) {
  static const char *const options[] = {ENGINE_VARIABLE, ARCH_VARIABLE, CHECK_VARIABLE,
                                        LOCKSTEP_VARIABLE, HIP_ARCH_VARIABLE};
  g_autoptr(GString) name_space = g_string_new("acc-cc-");
  g_string_append(name_space, driver->backend->name);
  for (gsize i = 0; i < G_N_ELEMENTS(options); i++)
    if (g_getenv(options[i]))
      g_string_append_printf(name_space, " %s=%s", options[i], g_getenv(options[i]));
  g_setenv("CCACHE_NAMESPACE", name_space->str, TRUE);
}

bool exec_redirect_compilers(const Driver *driver, GError **error) {
  // An enclosing --exec may have been for another backend.
  bool is_nested = is_stand_in(g_getenv("CUDA_HOME"));
  if (!driver->backend->uses_toolkit) {
    if (!require_links(driver, error)) return false;
    name_toolkit(driver->stand_in);
    g_autofree char *hidden = reach_hidden_names(driver);
    g_setenv(HIDDEN_VARIABLE, hidden, TRUE);
  } else {
    g_unsetenv(HIDDEN_VARIABLE);
    if (!driver_require_nvcc(driver, error)) return false;
    g_autofree char *on_path = program_find("nvcc");
    if (is_nested || !on_path || g_getenv("ACC_CUDA_PATH")) name_toolkit(driver->toolkit->root);
  }
  // The real toolkit is looked for once, while the variables still lead to it.
  g_setenv("ACC_CUDA_PATH", driver->toolkit ? driver->toolkit->root : "none", TRUE);
  g_setenv("ACC_BACKEND", driver->backend->name, TRUE);
  separate_ccache(driver);
  return preload(error);
}

void exec_restore_compilers(void) {
  g_unsetenv(REDIRECT_VARIABLE);
  if (!is_stand_in(g_getenv("PATH"))) return;
  g_auto(GStrv) folders = g_strsplit(g_getenv("PATH"), ":", -1);
  g_autoptr(GString) kept = g_string_new(NULL);
  for (char **folder = folders; *folder; folder++)
    if (!is_stand_in(*folder)) g_string_append_printf(kept, ":%s", *folder);
  g_setenv("PATH", kept->str + (kept->len > 0), TRUE);
}
