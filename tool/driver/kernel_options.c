#include "driver/kernel_options.h"

#include <string.h>

#include "locate/installation.h"
#include "locate/program.h"
#include "source/paths.h"

static guint64 major_version(const char *compiler) {
  g_autofree char *text = program_output((const char *[]){compiler, "-dumpversion", NULL});
  return text ? g_ascii_strtoull(text, NULL, 10) : 0;
}

static bool uses_sanitizer(const char *const *words) {
  for (; *words; words++)
    if (g_str_has_prefix(*words, "-fsanitize=")) return true;
  return false;
}

static void add_for_gcc(const char *compiler, const char *const *words, GStrvBuilder *command) {
  g_strv_builder_add(command, "-finline-limit=400");
  // As two branches, `x < width && y < height` lets the loop over threads be vectorised.
  g_strv_builder_add(command, "--param=logical-op-non-short-circuit=0");
  // nvcc's front end allows more than GCC's, such as `using config = config<T>` in a class.
  g_strv_builder_add(command, "-fpermissive");
  // Kernels fill a whole tile through `tile[0][i]`, and GCC would end that loop after one row.
  g_strv_builder_add(command, "-fno-aggressive-loop-optimizations");
  // GCC has no -fno-strict-return. But -fsanitize=unreachable has the side effect that a function
  // which lacks its `return` simply returns. The second option avoids linking the sanitizer's
  // library. It would also silence a build's own sanitizer, so such a build gets neither.
  if (!uses_sanitizer(words))
    g_strv_builder_add_many(command, "-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error",
                            NULL);
  // In GCC 12 this pass, which came with 11, can drop the stores to a struct such as half2.
  if (major_version(compiler) >= 11) g_strv_builder_add(command, "-fno-ipa-modref");
}

void kernel_options_add_first(const char *compiler, const char *const *words,
                              GStrvBuilder *command) {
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
  // nvcc lets these pass in device code.
  g_strv_builder_add_many(command, "-Wno-narrowing", "-Wno-register", NULL);
  if (program_is_clang(compiler))
    g_strv_builder_add(command, "-fno-strict-return");
  else
    add_for_gcc(compiler, words, command);
}

void kernel_options_add_last(GStrvBuilder *command) {
  // The first two belong together: see acc/cpu/fibers/indices.h. The third is for #pragma unroll.
  g_strv_builder_add_many(command, "-fno-lto", "-DACC_CPU_PRIVATE_INDICES", "-Wno-unknown-pragmas",
                          NULL);
}

void kernel_options_add_for_clang(GStrvBuilder *command) {
  // Kernels read memory through any type they like, and may lack a `return`.
  g_strv_builder_add_many(command, "-fno-strict-aliasing", "-fno-strict-return", NULL);
  // Kernels pass on values that only one lane has set, as to a shuffle.
  g_strv_builder_add_many(command, "-Xclang", "-no-enable-noundef-analysis", NULL);
  // nvcc lets these pass.
  g_strv_builder_add_many(command, "-Wno-narrowing", "-Wno-register", "-Wno-invalid-constexpr",
                          "-Wno-missing-template-arg-list-after-template-kw",
                          "-Wno-reserved-user-defined-literal", "-Wno-vla-cxx-extension", NULL);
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

bool kernel_options_loosen_math(const char *option) {
  return g_strv_contains((const char *[]){"-Ofast", "-ffast-math", "-ffinite-math-only",
                                          "-funsafe-math-optimizations", "-fassociative-math",
                                          "-freciprocal-math", "-fno-signed-zeros", NULL},
                         option);
}

bool kernel_options_ask_for_older_standard(const char *const *words) {
  bool is_older = false;
  for (; *words; words++)
    if (g_str_has_prefix(*words, "-std=")) is_older = is_older_standard(*words);
  return is_older;
}

void kernel_options_add_thrust(const Toolkit *toolkit, bool has_cxx17, GStrvBuilder *command) {
  g_strv_builder_add(command, "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP");
  g_autofree char *before = installation_path("libexec/acc-cc/before_thrust");
  g_strv_builder_add_many(command, "-isystem", before, NULL);
  g_autofree char *folder = toolkit ? g_build_filename(toolkit->include, "cccl", NULL) : NULL;
  g_autofree char *missing = installation_path("libexec/acc-cc/missing");
  bool in_toolkit = folder && g_file_test(folder, G_FILE_TEST_IS_DIR);
  // The code was written for the toolkit's Thrust, so that comes before the system's, which is
  // often older. But it needs C++17. The build's own folders come before both.
  g_strv_builder_add_many(command, in_toolkit && has_cxx17 ? "-isystem" : "-idirafter",
                          in_toolkit ? folder : missing, NULL);
}
