#include "verify/record/command.h"

#include "database/host_options.h"
#include "database/nvcc_command.h"
#include "verify/record/nvcc_edit.h"
#include "verify/record/record.h"

#include <string.h>

static bool is_nvcc(const char *const *command) { return g_str_has_suffix(command[0], "nvcc"); }

static void read_nvcc(const char *const *words, CommandParts *parts, GStrvBuilder *inputs) {
  static const char *const text[] = {
      "preprocess", "generate-dependencies", "generate-nonsystem-dependencies",
      "dryrun",     "clean-targets",         NULL};
  static const char *const device_code[] = {"cubin", "fatbin", "ptx", "optix-ir", "ltoir", NULL};
  static const char *const objects[] = {"compile", "device-c", "device-w", NULL};
  static const char *const keeping[] = {"keep", "save-temps", "keep-dir", NULL};
  g_autoptr(GArray) command = nvcc_command_parse(words);
  parts->product = nvcc_command_has_any(command, text)          ? MAKES_TEXT
                   : nvcc_command_has_any(command, device_code) ? MAKES_DEVICE_CODE
                   : nvcc_command_has_any(command, objects)     ? MAKES_OBJECTS
                                                                : MAKES_PROGRAM;
  parts->language = g_strdup(nvcc_command_value(command, "x"));
  parts->output = g_strdup(nvcc_command_value(command, "output-file"));
  parts->keeps_files = nvcc_command_has_any(command, keeping);
  for (guint i = 0; i < command->len; i++) {
    const NvccArgument *argument = &g_array_index(command, NvccArgument, i);
    if (argument->kind == NVCC_ARGUMENT_INPUT) g_strv_builder_add(inputs, argument->value);
  }
}

static void read_host(const char *const *words, CommandParts *parts, GStrvBuilder *inputs) {
  static const char *const text[] = {"-E", "-M", "-MM", "-S", "-fsyntax-only", NULL};
  parts->product = MAKES_PROGRAM;
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    if (host_argument_is_input(argument)) g_strv_builder_add(inputs, argument.name);
    if (g_strv_contains(text, argument.name)) parts->product = MAKES_TEXT;
    if (g_str_equal(argument.name, "-c") && parts->product != MAKES_TEXT)
      parts->product = MAKES_OBJECTS;
    char **field = g_str_equal(argument.name, "-o")   ? &parts->output
                   : g_str_equal(argument.name, "-x") ? &parts->language
                                                      : NULL;
    if (!field || !argument.value || g_str_equal(argument.value, "none")) continue;
    g_free(*field);
    *field = g_strdup(argument.value);
  }
}

Language command_language(const CommandParts *parts, const char *source) {
  const char *named = parts->language;
  if (!named || g_regex_match_simple("\\.(o|obj|a|so(\\.\\d+)*)$", source, G_REGEX_RAW, 0))
    return language_of_source(source);
  if (g_str_equal(named, "cu") || g_str_equal(named, "cuda")) return LANGUAGE_CUDA;
  if (g_str_equal(named, "c++")) return LANGUAGE_CXX;
  return g_str_equal(named, "c") ? LANGUAGE_C : LANGUAGE_OTHER;
}

CommandParts command_read(const char *const *command) {
  CommandParts parts = {.is_nvcc = is_nvcc(command)};
  g_autoptr(GStrvBuilder) inputs = g_strv_builder_new();
  (parts.is_nvcc ? read_nvcc : read_host)(command + 1, &parts, inputs);
  parts.inputs = g_strv_builder_end(inputs);
  g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
  for (char **input = parts.inputs; *input; input++) {
    Language language = command_language(&parts, *input);
    if (language != LANGUAGE_OTHER) g_strv_builder_add(sources, *input);
    parts.has_kernels |= language == LANGUAGE_CUDA;
  }
  parts.sources = g_strv_builder_end(sources);
  return parts;
}

void command_parts_clear(CommandParts *parts) {
  g_strfreev(parts->inputs);
  g_strfreev(parts->sources);
  g_free(parts->language);
  g_free(parts->output);
}

static void add_for_host_compiler(bool is_nvcc, GStrvBuilder *command, const char *const *options) {
  for (; *options; options++) {
    if (is_nvcc) g_strv_builder_add(command, "-Xcompiler");
    g_strv_builder_add(command, *options);
  }
}

void command_add_section_options(bool is_nvcc, GStrvBuilder *command) {
  static const char *const options[] = {"-ffunction-sections", "-fdata-sections", NULL};
  add_for_host_compiler(is_nvcc, command, options);
}

static void add_host_flags(const char *const *words, GStrvBuilder *flags) {
  static const char *const dropped[] = {"-c",  "-o",  "-x",  "-MD", "-MMD",       "-MP",
                                        "-MF", "-MT", "-MQ", "-MJ", "--coverage", NULL};
  while (*words) {
    HostArgument argument = host_argument_read(words);
    bool stays = !host_argument_is_input(argument) && !g_strv_contains(dropped, argument.name) &&
                 !g_str_has_prefix(argument.name, "-Wp,-M");
    for (int i = 0; i < argument.word_count; i++, words++)
      if (stays) g_strv_builder_add(flags, *words);
  }
}

// The compiler and its flags, without inputs, outputs, a goal or a language. Warnings are off, so
// that -Werror cannot object to the padding that aligns lines.
static GStrvBuilder *start_command(const char *const *command) {
  GStrvBuilder *result = g_strv_builder_new();
  g_strv_builder_add(result, command[0]);
  (is_nvcc(command) ? nvcc_add_flags : add_host_flags)(command + 1, result);
  add_for_host_compiler(is_nvcc(command), result, (const char *[]){"-w", NULL});
  return result;
}

static GStrv end_command(GStrvBuilder *result, const char *const *command, const char *source) {
  g_auto(CommandParts) parts = command_read(command);
  if (parts.language) g_strv_builder_add_many(result, "-x", parts.language, NULL);
  g_strv_builder_add(result, source);
  return g_strv_builder_end(result);
}

// -ptx takes one architecture only. -fatbin takes them all, and --keep leaves their PTX.
GStrv command_for_ptx(const char *const *command, const char *source, const char *folder) {
  g_autoptr(GStrvBuilder) result = start_command(command);
  g_autofree char *output = g_build_filename(folder, "device.fatbin", NULL);
  g_strv_builder_add_many(result, "-fatbin", "--keep", "--keep-dir", folder, "-o", output, NULL);
  return end_command(result, command, source);
}

// Switches off link-time optimisation, whose objects hold no instructions. Sanitizers and coverage
// go too: they store the columns of names and the object's own path, which differ between the
// sides.
static void add_object_options(bool is_nvcc, GStrvBuilder *command, const char *folder) {
  static const char *const plain[] = {"-fno-lto", "-fno-sanitize=all", "-fno-profile-arcs",
                                      "-fno-test-coverage", NULL};
  add_for_host_compiler(is_nvcc, command, plain);
  command_add_section_options(is_nvcc, command);
  g_autofree char *object = g_build_filename(folder, RECORD_OBJECT, NULL);
  g_strv_builder_add_many(command, "-c", "-o", object, NULL);
}

GStrv command_for_object(const char *const *command, const char *source, const char *folder) {
  g_autoptr(GStrvBuilder) result = start_command(command);
  add_object_options(is_nvcc(command), result, folder);
  if (is_nvcc(command)) g_strv_builder_add_many(result, "--keep", "--keep-dir", folder, NULL);
  return end_command(result, command, source);
}

GStrv command_for_dependencies(const char *const *command, const char *source, const char *rule) {
  g_autoptr(GStrvBuilder) result = start_command(command);
  g_strv_builder_add_many(result, "-M", "-o", rule, NULL);
  return end_command(result, command, source);
}

GStrv command_for_host_text(const char *const *command, const char *source, const char *text,
                            const char *folder) {
  g_auto(CommandParts) parts = command_read(command);
  g_autoptr(GStrvBuilder) result = start_command(command);
  if (parts.is_nvcc && command_language(&parts, source) == LANGUAGE_CUDA)
    g_strv_builder_add_many(result, "-cuda", "--keep", "--keep-dir", folder, NULL);
  else
    g_strv_builder_add(result, "-E");
  g_strv_builder_add_many(result, "-o", text, NULL);
  return end_command(result, command, source);
}

GStrv command_for_object_of_text(const char *const *command, const char *text, const char *folder) {
  g_autoptr(GStrvBuilder) result = start_command(command);
  // nvcc would have the text preprocessed again, with each -include in it twice.
  if (is_nvcc(command))
    add_for_host_compiler(true, result, (const char *[]){"-fpreprocessed", NULL});
  add_object_options(is_nvcc(command), result, folder);
  g_strv_builder_add(result, text);
  return g_strv_builder_end(result);
}
