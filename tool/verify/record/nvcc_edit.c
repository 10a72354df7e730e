#include "verify/record/nvcc_edit.h"

#include "database/host_options.h"
#include "database/nvcc_command.h"

// The number of words in the argument at `word`. `*name` is its long name if it is one of nvcc's
// options, "-" for another option, and "" for an input.
static int read_argument(const char *const *word, const char **name) {
  const char *value = NULL;
  const NvccOption *option = nvcc_option_find(*word, &value);
  *name = option ? option->name : **word == '-' ? "-" : "";
  bool takes_next = option ? option->properties & NVCC_VALUE && !value
                           : **word == '-' && host_option_takes_next(*word);
  return takes_next && word[1] ? 2 : 1;
}

static void add_without(const char *const *words, const char *const *names, GStrvBuilder *kept) {
  while (*words) {
    const char *name = NULL;
    for (int count = read_argument(words, &name); count > 0; count--, words++)
      if (!g_strv_contains(names, name)) g_strv_builder_add(kept, *words);
  }
}

GStrv nvcc_with_architectures(const char *const *words, const char *architectures) {
  static const char *const dropped[] = {"gpu-architecture", "gpu-code", "generate-code", NULL};
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  add_without(words, dropped, result);
  g_auto(GStrv) list = g_strsplit(architectures, ",", -1);
  for (char **number = list; *number; number++) {
    g_autofree char *option = g_strdup_printf("-gencode=arch=compute_%s,code=[compute_%s,sm_%s]",
                                              *number, *number, *number);
    g_strv_builder_add(result, option);
  }
  return g_strv_builder_end(result);
}

void nvcc_add_flags(const char *const *words, GStrvBuilder *flags) {
  // clang-format off
  static const char *const dropped[] = {
      "", "x", "compile", "device-c", "device-w", "device-link", "link", "lib", "run", "cuda",
      "cubin", "fatbin", "ptx", "output-file", "output-directory", "keep", "save-temps", "keep-dir",
      "generate-dependencies-with-compile", "generate-nonsystem-dependencies-with-compile",
      "dependency-output", "dependency-target-name", "generate-dependency-targets", NULL};
  // clang-format on
  g_autoptr(GArray) command = nvcc_command_parse(words);
  add_without(words, dropped, flags);
  if (nvcc_command_value(command, "device-c")) g_strv_builder_add(flags, "-rdc=true");
}
