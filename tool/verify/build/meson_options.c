#include "verify/build/meson_options.h"

#include "locate/installation.h"
#include "locate/program.h"

#include <jansson.h>
#include <string.h>

static json_t *load_introspection(const char *build_folder, const char *name) {
  g_autofree char *path = g_build_filename(build_folder, "meson-info", name, NULL);
  return json_load_file(path, 0, NULL);
}

static void add_setting(GStrvBuilder *words, const Scratch *scratch, const char *prefix,
                        const char *name, const char *value) {
  g_autofree char *moved = scratch_relocate(scratch, value);
  g_autofree char *setting = g_strconcat(prefix, name, "=", moved, NULL);
  g_strv_builder_add(words, setting);
}

// The command that compiles `language` in some target, or NULL.
static json_t *find_compiler(const json_t *targets, const char *language) {
  for (gsize i = 0; i < json_array_size(targets); i++) {
    const json_t *groups = json_object_get(json_array_get(targets, i), "target_sources");
    for (gsize k = 0; k < json_array_size(groups); k++) {
      const json_t *group = json_array_get(groups, k);
      if (g_strcmp0(json_string_value(json_object_get(group, "language")), language) == 0)
        return json_object_get(group, "compiler");
    }
  }
  return NULL;
}

// CC and CXX are read when the folder is set up. Meson may have put ccache before the compiler.
static void add_compilers(GStrvBuilder *words, const char *build_folder, const Scratch *scratch) {
  static const char *const variables[][2] = {{"c", "CC"}, {"cpp", "CXX"}};
  json_t *targets = load_introspection(build_folder, "intro-targets.json");
  for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
    const json_t *compiler = find_compiler(targets, variables[i][0]);
    g_autoptr(GString) command = g_string_new(NULL);
    for (gsize k = 0; k < json_array_size(compiler); k++) {
      const char *word = json_string_value(json_array_get(compiler, k));
      if (word && !g_str_has_suffix(word, "ccache"))
        program_append_word(command, strstr(word, STAND_IN_FOLDER) ? strrchr(word, '/') + 1 : word);
    }
    if (command->len > 0) add_setting(words, scratch, "", variables[i][1], command->str + 1);
  }
  json_decref(targets);
}

// Meson notes the options of `meson setup` and `meson configure` in a file of its own.
static void add_given_options(GStrvBuilder *words, GKeyFile *given, const Scratch *scratch) {
  g_auto(GStrv) names = g_key_file_get_keys(given, "options", NULL, NULL);
  for (char **name = names; name && *name; name++) {
    g_autofree char *value = g_key_file_get_value(given, "options", *name, NULL);
    add_setting(words, scratch, "-D", *name, value);
  }
}

// They are written as a list in Python's syntax, which is also that of a GVariant.
static void add_machine_files(GStrvBuilder *words, GKeyFile *given, const Scratch *scratch,
                              const char *key, const char *option) {
  g_autofree char *text = g_key_file_get_value(given, "properties", key, NULL);
  g_autoptr(GVariant) list =
      text ? g_variant_parse(G_VARIANT_TYPE_STRING_ARRAY, text, NULL, NULL, NULL) : NULL;
  g_autofree const char **paths = list ? g_variant_get_strv(list, NULL) : NULL;
  for (const char **path = paths; path && *path; path++)
    add_setting(words, scratch, "", option, *path);
}

// CFLAGS, LDFLAGS and their kin were read at setup too, and live on only as these options.
static void add_flags(GStrvBuilder *words, const char *build_folder, GKeyFile *given,
                      const Scratch *scratch) {
  json_t *options = load_introspection(build_folder, "intro-buildoptions.json");
  for (gsize i = 0; i < json_array_size(options); i++) {
    const char *name = json_string_value(json_object_get(json_array_get(options, i), "name"));
    json_t *flags = json_object_get(json_array_get(options, i), "value");
    if (!name || !g_regex_match_simple("^(c|cpp|cuda)(_link)?_args$", name, 0, 0) ||
        json_array_size(flags) == 0 || g_key_file_has_key(given, "options", name, NULL))
      continue;
    g_autoptr(GString) value = g_string_new(NULL);
    for (gsize k = 0; k < json_array_size(flags); k++)
      program_append_word(value, json_string_value(json_array_get(flags, k)));
    add_setting(words, scratch, "-D", name, value->str + 1);
  }
  json_decref(options);
}

GStrv meson_setup_command(const char *build_folder, const Scratch *scratch,
                          const char *destination) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add(words, "env");
  if (build_folder) add_compilers(words, build_folder, scratch);
  g_strv_builder_add_many(words, "meson", "setup", destination, NULL);
  if (!build_folder) return g_strv_builder_end(words);
  g_autofree char *path = g_build_filename(build_folder, "meson-private", "cmd_line.txt", NULL);
  g_autoptr(GKeyFile) given = g_key_file_new();
  g_key_file_load_from_file(given, path, 0, NULL);
  add_given_options(words, given, scratch);
  add_machine_files(words, given, scratch, "native_file", "--native-file");
  add_machine_files(words, given, scratch, "cross_file", "--cross-file");
  add_flags(words, build_folder, given, scratch);
  return g_strv_builder_end(words);
}
