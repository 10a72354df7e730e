#include "database/nvcc_macros.h"

static bool has(const GArray *command, const char *name) {
  return nvcc_command_value(command, name) != NULL;
}

static bool is_set_to(const GArray *command, const char *name, const char *value) {
  return g_strcmp0(nvcc_command_value(command, name), value) == 0;
}

void nvcc_macros_add(const GArray *command, bool is_kernel_source, NvccMacroNames names,
                     GStrvBuilder *words) {
  const struct {
    const char *original;
    const char *neutral; // NULL if the rewrite leaves the name: users also define it themselves.
    bool is_defined;
  } macros[] = {
      {"CUDA_API_PER_THREAD_DEFAULT_STREAM", NULL,
       is_set_to(command, "default-stream", "per-thread")},
      {"__NV_NO_HOST_COMPILER_CHECK", NULL,
       is_kernel_source && has(command, "allow-unsupported-compiler")},
      {"__CUDACC_DEBUG__", "ACC_KERNEL_DEBUG",
       is_kernel_source && has(command, "device-debug") && !is_set_to(command, "dopt", "on")},
      {"__CUDACC_RDC__", "ACC_RELOCATABLE_DEVICE_CODE",
       is_kernel_source &&
           (is_set_to(command, "relocatable-device-code", "true") || has(command, "device-c") ||
            has(command, "dlink-time-opt") || has(command, "lto"))},
      {"__CUDACC_EWP__", "ACC_EXTENSIBLE_WHOLE_PROGRAM",
       is_kernel_source && has(command, "extensible-whole-program")},
      {"__CUDACC_EXTENDED_LAMBDA__", "ACC_EXTENDED_LAMBDA",
       is_kernel_source &&
           (has(command, "extended-lambda") || has(command, "expt-extended-lambda"))},
      {"__CUDACC_RELAXED_CONSTEXPR__", "ACC_RELAXED_CONSTEXPR",
       is_kernel_source &&
           (has(command, "expt-relaxed-constexpr") || has(command, "relaxed-constexpr"))},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(macros); i++) {
    if (!macros[i].is_defined) continue;
    bool is_renamed = names == NVCC_MACROS_NEUTRAL && macros[i].neutral;
    g_autofree char *option =
        g_strconcat("-D", is_renamed ? macros[i].neutral : macros[i].original, "=1", NULL);
    g_strv_builder_add(words, option);
  }
}
