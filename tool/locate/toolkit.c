#include "locate/toolkit.h"

#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>

#include "locate/installation.h"
#include "locate/program.h"

#define TOOLKIT_ERROR g_quark_from_static_string("acc-toolkit-error")

#ifdef __aarch64__
#define TARGET "targets/sbsa-linux"
#else
#define TARGET "targets/x86_64-linux"
#endif

static Toolkit *toolkit_at(const char *folder) {
  g_autofree char *root = folder && *folder ? realpath(folder, NULL) : NULL;
  if (!root || strstr(root, STAND_IN_FOLDER)) return NULL;
  g_autofree char *header = g_build_filename(root, "include", "cuda_runtime.h", NULL);
  // conda's toolkit has its headers only below targets/.
  g_autofree char *in_target = g_build_filename(root, TARGET, "include", "cuda_runtime.h", NULL);
  g_autofree char *real_header = realpath(header, NULL);
  if (!real_header) real_header = realpath(in_target, NULL);
  if (!real_header) return NULL;

  Toolkit *toolkit = g_new0(Toolkit, 1);
  toolkit->include = g_path_get_dirname(real_header);
  toolkit->nvcc = g_build_filename(root, "bin", "nvcc", NULL);
  if (!program_is_usable(toolkit->nvcc)) g_clear_pointer(&toolkit->nvcc, g_free);
  toolkit->root = g_steal_pointer(&root);
  return toolkit;
}

// The nvcc on PATH may be a script that runs the real one. A dry run says where that one is.
static Toolkit *toolkit_reported_by(const char *nvcc) {
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                       nvcc, "-dryrun", "-E", "-x", "cu", "/dev/null", NULL);
  g_autoptr(GBytes) output = NULL;
  if (!process || !g_subprocess_communicate(process, NULL, NULL, NULL, &output, NULL)) return NULL;
  g_autoptr(GString) log =
      g_string_new_len(g_bytes_get_data(output, NULL), (gssize)g_bytes_get_size(output));
  static const char key[] = "#$ TOP=";
  char *top = strstr(log->str, key);
  if (!top) return NULL;
  top[strcspn(top, "\r\n")] = '\0';
  return toolkit_at(top + strlen(key));
}

static Toolkit *toolkit_beside_nvcc(void) {
  g_autofree char *nvcc = program_find("nvcc");
  g_autofree char *real = nvcc ? realpath(nvcc, NULL) : NULL;
  if (!real) return NULL;
  g_autofree char *bin = g_path_get_dirname(real);
  g_autofree char *root = g_path_get_dirname(bin);
  Toolkit *toolkit = toolkit_at(root);
  return toolkit ? toolkit : toolkit_reported_by(nvcc);
}

bool toolkit_find(const char *requested, Toolkit **toolkit, GError **error) {
  *toolkit = NULL;
  const char *named = requested ? requested : g_getenv("ACC_CUDA_PATH");
  if (!requested && g_strcmp0(named, "none") == 0) return true;
  if (requested || (named && *named)) {
    *toolkit = toolkit_at(named);
    if (!*toolkit)
      g_set_error(error, TOOLKIT_ERROR, 0,
                  "%s names %s, which has no include/cuda_runtime.h; name the CUDA toolkit's top "
                  "folder",
                  requested ? "--cuda-path" : "ACC_CUDA_PATH", named);
    return *toolkit != NULL;
  }
  *toolkit = toolkit_at(g_getenv("CUDA_HOME"));
  if (!*toolkit) *toolkit = toolkit_at(g_getenv("CUDA_PATH"));
  if (!*toolkit) *toolkit = toolkit_beside_nvcc();
  if (!*toolkit) *toolkit = toolkit_at("/usr/local/cuda");
  return true;
}

void toolkit_free(Toolkit *toolkit) {
  if (!toolkit) return;
  g_free(toolkit->root);
  g_free(toolkit->include);
  g_free(toolkit->nvcc);
  g_free(toolkit);
}
