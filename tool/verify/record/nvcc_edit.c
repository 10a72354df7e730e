#include "verify/record/nvcc_edit.h"

#include "database/host_options.h"
#include "database/nvcc_command.h"

// The number of words in the argument at `word`. Sets `*option` to NULL unless it is nvcc's own.
static int read_argument(const char *const *word, const NvccOption **option) {
  const char *value = NULL;
  *option = nvcc_option_find(*word, &value);
  bool takes_next =
      *option ? (*option)->properties & NVCC_VALUE && !value : host_option_takes_next(*word);
  return takes_next && word[1] ? 2 : 1;
}

typedef enum { KEEP_INPUTS, DROP_INPUTS } Inputs;

// `names` are the long names of the options to drop.
static void add_without(const char *const *words, const char *const *names, Inputs inputs,
                        GStrvBuilder *kept) {
  while (*words) {
    const NvccOption *option = NULL;
    int count = read_argument(words, &option);
    bool is_input = **words != '-';
    bool is_dropped =
        option ? g_strv_contains(names, option->name) : is_input && inputs == DROP_INPUTS;
    for (; count > 0; count--, words++)
      if (!is_dropped) g_strv_builder_add(kept, *words);
  }
}

GStrv nvcc_with_architectures(const char *const *words, const char *architectures) {
  static const char *const dropped[] = {"gpu-architecture", "gpu-code", "generate-code", NULL};
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  add_without(words, dropped, KEEP_INPUTS, result);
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
      "x", "compile", "device-c", "device-w", "device-link", "link", "lib", "run", "cuda",
      "cubin", "fatbin", "ptx", "output-file", "output-directory", "keep", "save-temps", "keep-dir",
      "generate-dependencies-with-compile", "generate-nonsystem-dependencies-with-compile",
      "dependency-output", "dependency-target-name", "generate-dependency-targets", NULL};
  // clang-format on
  g_autoptr(GArray) command = nvcc_command_parse(words);
  add_without(words, dropped, DROP_INPUTS, flags);
  if (nvcc_command_value(command, "device-c")) g_strv_builder_add(flags, "-rdc=true");
}
