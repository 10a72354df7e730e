#include "driver/dependencies.h"

#include "driver/nvcc_job.h"

bool dependencies_cover(const NvccArgument *argument) {
  static const char *const names[] = {"generate-dependencies-with-compile",
                                      "generate-nonsystem-dependencies-with-compile",
                                      "generate-dependency-targets",
                                      "dependency-output",
                                      "dependency-target-name",
                                      NULL};
  return argument->option && g_strv_contains(names, argument->option->name);
}

static char *in_output_folder(const GArray *command, const char *name) {
  const char *folder = nvcc_command_value(command, "output-directory");
  return folder ? g_strconcat(folder, "/", name, NULL) : g_strdup(name);
}

// -odir goes before every target, even one that -MT or -o names.
static void add_target(const GArray *command, const char *output, const char *source,
                       GStrvBuilder *words) {
  const char *named = nvcc_command_value(command, "dependency-target-name");
  g_autofree char *object = nvcc_output_name(source, ".o");
  g_autofree char *target = in_output_folder(command, named ? named : output ? output : object);
  g_strv_builder_add_many(words, "-MT", target, NULL);
  if (nvcc_command_value(command, "generate-dependency-targets")) g_strv_builder_add(words, "-MP");
}

static char *usual_file(const GArray *command, const char *output, const char *source) {
  g_autofree char *name = nvcc_output_name(output ? output : source, ".d");
  if (!output) return in_output_folder(command, name);
  g_autofree char *folder = g_path_get_dirname(output);
  return g_build_filename(folder, name, NULL);
}

void dependencies_add_options(const GArray *command, const char *source, GStrvBuilder *words) {
  const char *output = nvcc_command_value(command, "output-file");
  const char *file = nvcc_command_value(command, "dependency-output");
  bool all = nvcc_command_value(command, "generate-dependencies-with-compile");
  if (nvcc_command_value(command, "generate-dependencies") ||
      nvcc_command_value(command, "generate-nonsystem-dependencies")) {
    // Here -o names the dependency file, and wins over -MF.
    add_target(command, NULL, source, words);
    if (file && !output) g_strv_builder_add_many(words, "-MF", file, NULL);
  } else if (all || nvcc_command_value(command, "generate-nonsystem-dependencies-with-compile")) {
    add_target(command, output, source, words);
    g_autofree char *usual = usual_file(command, output, source);
    g_strv_builder_add_many(words, all ? "-MD" : "-MMD", "-MF", file ? file : usual, NULL);
  } else if (file) {
    // The host compiler refuses this, as nvcc does, unless -Xcompiler asks for dependencies.
    g_strv_builder_add_many(words, "-MF", file, NULL);
  }
}
