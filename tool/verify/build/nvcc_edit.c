#include "verify/build/nvcc_edit.h"

#include "database/database.h"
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

static GStrvBuilder *without(const char *const *words, const char *const *names) {
  GStrvBuilder *kept = g_strv_builder_new();
  while (*words) {
    const char *name = NULL;
    for (int count = read_argument(words, &name); count > 0; count--, words++)
      if (!g_strv_contains(names, name)) g_strv_builder_add(kept, *words);
  }
  return kept;
}

static bool makes_device_code(const GArray *command) {
  static const char *const others[] = {"preprocess", "generate-dependencies",
                                       "generate-nonsystem-dependencies", "dryrun",
                                       "clean-targets"};
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    if (nvcc_command_value(command, others[i])) return false;
  return true;
}

GStrv nvcc_cuda_sources(const char *const *words) {
  g_autoptr(GArray) command = nvcc_command_parse(words);
  g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
  const char *language = nvcc_command_value(command, "x");
  bool compiles = makes_device_code(command);
  for (guint i = 0; compiles && i < command->len; i++) {
    const NvccArgument *input = &g_array_index(command, NvccArgument, i);
    if (input->kind == NVCC_ARGUMENT_INPUT &&
        (language ? g_str_equal(language, "cu")
                  : language_of_source(input->value) == LANGUAGE_CUDA))
      g_strv_builder_add(sources, input->value);
  }
  return g_strv_builder_end(sources);
}

GStrv nvcc_with_architectures(const char *const *words, const char *architectures) {
  static const char *const dropped[] = {"gpu-architecture", "gpu-code", "generate-code", NULL};
  g_autoptr(GStrvBuilder) result = without(words, dropped);
  g_auto(GStrv) list = g_strsplit(architectures, ",", -1);
  for (char **number = list; *number; number++) {
    g_autofree char *option = g_strdup_printf("-gencode=arch=compute_%s,code=[compute_%s,sm_%s]",
                                              *number, *number, *number);
    g_strv_builder_add(result, option);
  }
  return g_strv_builder_end(result);
}

// -ptx takes one architecture only. -fatbin takes them all, and --keep leaves their PTX.
GStrv nvcc_for_ptx(const char *const *words, const char *source, const char *folder) {
  // clang-format off
  static const char *const dropped[] = {
      "", "compile", "device-c", "device-w", "device-link", "link", "lib", "run", "cuda", "cubin",
      "fatbin", "ptx", "output-file", "output-directory", "keep", "save-temps", "keep-dir",
      "generate-dependencies-with-compile", "generate-nonsystem-dependencies-with-compile",
      "dependency-output", "dependency-target-name", "generate-dependency-targets", NULL};
  // clang-format on
  g_autoptr(GArray) command = nvcc_command_parse(words);
  g_autoptr(GStrvBuilder) result = without(words, dropped);
  if (nvcc_command_value(command, "device-c")) g_strv_builder_add(result, "-rdc=true");
  g_autofree char *output = g_build_filename(folder, "device.fatbin", NULL);
  g_strv_builder_add_many(result, "-fatbin", "--keep", "--keep-dir", folder, "-o", output, source,
                          NULL);
  return g_strv_builder_end(result);
}
