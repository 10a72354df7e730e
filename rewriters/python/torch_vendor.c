// PyTorch's names for NVIDIA's software that lie outside torch.cuda.
#include "rewriters/python/rules.h"

#include <string.h>

const Rule torch_vendor_rule = {
    "torch-vendor-name", "Python: CUDAExtension, torch.backends.cudnn and their kin",
    "These build for, configure or ask about NVIDIA's software alone. The accelerator has nothing\n"
    "in their place, so they are reported and not rewritten.\n\n"
    "Before:\n    torch.backends.cudnn.benchmark = True\n\n"
    "After:\n    if get_accelerator().device_name() == \"cuda\":  #ignore-cuda\n"
    "        torch.backends.cudnn.benchmark = True  #ignore-cuda\n"};

#define GUARD_IT "use it only where the accelerator is CUDA's, and waive the line with #ignore-cuda"
#define BUILD_IT                                                                                   \
  "choose CppExtension where the accelerator is not CUDA's, and waive this line with #ignore-cuda"

typedef struct {
  const char *path, *advice;
} VendorName;

static const VendorName vendor_names[] = {
    {"torch.backends.cuda", GUARD_IT},
    {"torch.backends.cudnn", GUARD_IT},
    {"torch.backends.cusparselt", GUARD_IT},
    {"torch.version.cuda", GUARD_IT},
    {"torch.utils.cpp_extension.CUDAExtension", BUILD_IT},
    {"torch.utils.cpp_extension.CUDA_HOME", BUILD_IT},
    {"torch.utils.cpp_extension.CUDNN_HOME", BUILD_IT},
};

// The name that the dotted `path` is, or lies below. NULL if there is none.
static const VendorName *find_name(const char *path) {
  for (gsize i = 0; i < G_N_ELEMENTS(vendor_names); i++) {
    gsize length = strlen(vendor_names[i].path);
    if (g_str_has_prefix(path, vendor_names[i].path) && (!path[length] || path[length] == '.'))
      return &vendor_names[i];
  }
  return NULL;
}

static void bind_members(Module *module, const char *star_import) {
  gsize package = strlen(star_import) - strlen("*");
  for (gsize i = 0; i < G_N_ELEMENTS(vendor_names); i++) {
    const char *path = vendor_names[i].path;
    if (strncmp(path, star_import, package) == 0 && !strchr(path + package, '.'))
      g_hash_table_insert(module->torch_paths, (char *)path + package, g_strdup(path));
  }
}

void torch_vendor_check_import(Module *module, const char *path, int first, int last) {
  const VendorName *name = find_name(path);
  if (name)
    module_report(module, &torch_vendor_rule, first, last, name->path, name->advice);
  else if (g_str_has_suffix(path, ".*"))
    bind_members(module, path);
}

void torch_vendor_check(const Module *module, int index) {
  const Tokens *tokens = module->tokens;
  const char *start =
      module_is_torch(module, index) ? "torch" : module_imported_path(module, index);
  if (!start) return;
  g_autoptr(GString) path = g_string_new(start);
  int last = index;
  while (!find_name(path->str) && tokens_is(tokens, last + 1, ".")) {
    last += 2;
    g_string_append_printf(path, ".%s", tokens_at(tokens, last)->text);
  }
  const VendorName *name = find_name(path->str);
  if (name) module_report(module, &torch_vendor_rule, index, last, name->path, name->advice);
}
