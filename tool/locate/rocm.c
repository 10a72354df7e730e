#include "locate/rocm.h"

#include <unistd.h>

#include "locate/files.h"
#include "locate/program.h"

static const char *setting(const char *name) {
  const char *value = g_getenv(name);
  return value && *value ? value : NULL;
}

static char *find_hipcc(void) {
  const char *named = setting("ACC_HIPCC");
  if (named) return g_str_equal(named, "none") ? NULL : program_find(named);
  const char *root = setting("ROCM_PATH");
  g_autofree char *in_root = root ? g_build_filename(root, "bin", "hipcc", NULL) : NULL;
  char *found = in_root ? program_find(in_root) : NULL;
  if (!found) found = program_find("hipcc");
  return found ? found : program_find("/opt/rocm/bin/hipcc");
}

static char *root_of(const char *hipcc) {
  g_autofree char *real = path_resolve(hipcc);
  g_autofree char *bin = g_path_get_dirname(real);
  g_autofree char *root = g_path_get_dirname(bin);
  bool is_own = !g_str_equal(root, "/usr") && folder_holds(root, "include/hip");
  return is_own ? g_steal_pointer(&root) : NULL;
}

Rocm *rocm_find(GError **error) {
  char *hipcc = find_hipcc();
  if (!hipcc) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                "the HIP backend needs hipcc, and none was found; install ROCm or the package "
                "hipcc, or set ROCM_PATH or ACC_HIPCC");
    return NULL;
  }
  Rocm *rocm = g_new(Rocm, 1);
  *rocm = (Rocm){hipcc, root_of(hipcc)};
  return rocm;
}

void rocm_free(Rocm *rocm) {
  if (!rocm) return;
  g_free(rocm->hipcc);
  g_free(rocm->root);
  g_free(rocm);
}

// Programs reach AMD's GPUs through /dev/kfd. HIP_VISIBLE_DEVICES=-1 hides them all.
bool rocm_has_gpu(void) {
  const char *visible = g_getenv("HIP_VISIBLE_DEVICES");
  const char *device = setting("ACC_HIP_DRIVER") ? setting("ACC_HIP_DRIVER") : "/dev/kfd";
  return access(device, R_OK | W_OK) == 0 && !(visible && *visible == '-');
}
