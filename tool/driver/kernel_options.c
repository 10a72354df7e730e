#include "driver/kernel_options.h"

#include <string.h>

#include "locate/installation.h"

void kernel_options_add_first(bool for_clang, const char *const *words, GStrvBuilder *command) {
  g_strv_builder_add_many(command, "-DACC_KERNEL_SOURCE=1", "-include", "acc/runtime.h",
                          "-std=gnu++17", "-pthread", NULL);
  // nvcc optimises device code whatever the host's level is. Coverage needs every line to be there.
  if (!g_strv_contains(words, "--coverage") && !g_strv_contains(words, "-ftest-coverage"))
    g_strv_builder_add(command, "-O3");
  // Kernels read memory through any type they like, and a GPU has no errno and no traps.
  g_strv_builder_add_many(command, "-fno-strict-aliasing", "-fno-math-errno", "-fno-trapping-math",
                          "-ffp-contract=off", NULL);
  // A large frame must not step over the guard page of a fiber's stack.
  g_strv_builder_add(command, "-fstack-clash-protection");
  // A kernel is fast when it is inlined into the loop over its block's threads.
  g_strv_builder_add(command, "-fno-semantic-interposition");
  if (!for_clang) g_strv_builder_add(command, "-finline-limit=400");
  // As two branches, `x < width && y < height` does not keep that loop from being vectorised.
  if (!for_clang) g_strv_builder_add(command, "--param=logical-op-non-short-circuit=0");
  // nvcc lets these pass in device code.
  g_strv_builder_add_many(command, "-Wno-narrowing", "-Wno-register", NULL);
  if (for_clang) g_strv_builder_add(command, "-fno-strict-return");
}

void kernel_options_add_last(GStrvBuilder *command) {
  // The first two belong together: see acc/cpu/kernel/indices.h. The third is for #pragma unroll.
  g_strv_builder_add_many(command, "-fno-lto", "-DACC_CPU_PRIVATE_INDICES", "-Wno-unknown-pragmas",
                          NULL);
}

static bool has_any_prefix(const char *word, const char *const *prefixes) {
  for (; *prefixes; prefixes++)
    if (g_str_has_prefix(word, *prefixes)) return true;
  return false;
}

// The dialect's headers need C++17.
static bool is_older_standard(const char *option) {
  static const char *const years[] = {"++98", "++03", "++0x", "++11", "++1y", "++14", NULL};
  const char *year = strstr(option, "++");
  return g_str_has_prefix(option, "-std=") && year && g_strv_contains(years, year);
}

bool kernel_options_allow(const char *option, bool compiles_kernels) {
  static const char *const clang_cuda[] = {
      "--cuda-", "--no-cuda-", "--offload-arch", "--ptxas-path", "-fcuda-", "-fno-cuda-",
      "-fgpu-",  "-fno-gpu-",  "-nocuda",        "-nogpu",       "-Xcuda-", "-Xarch_device",
      NULL};
  if (has_any_prefix(option, clang_cuda)) return false;
  if (!compiles_kernels) return true;
  // Under nvcc the host compiler never sees a kernel's body, so its warnings there stop nothing.
  return !is_older_standard(option) && !g_str_has_prefix(option, "-Werror") &&
         !g_str_equal(option, "-pedantic-errors");
}

void kernel_options_add_thrust(const Toolkit *toolkit, GStrvBuilder *command) {
  g_strv_builder_add(command, "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP");
  g_autofree char *folder = toolkit ? g_build_filename(toolkit->include, "cccl", NULL) : NULL;
  g_autofree char *missing = installation_path("libexec/acc-cc/missing");
  bool in_toolkit = folder && g_file_test(folder, G_FILE_TEST_IS_DIR);
  g_strv_builder_add_many(command, "-idirafter", in_toolkit ? folder : missing, NULL);
}
