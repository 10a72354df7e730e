#include "driver/compile_log.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

#include "database/database.h"
#include "database/host_options.h"
#include "driver/driver.h"
#include "driver/nvcc_job.h"
#include "locate/files.h"

enum { FORMAT_VERSION = 1 };

static void add_nvcc_sources(const char *const *words, GStrvBuilder *sources) {
  g_autoptr(GArray) command = nvcc_command_parse(words);
  if (nvcc_goal(command) == GOAL_PREPROCESS) return;
  for (guint i = 0; i < command->len; i++) {
    const NvccArgument *argument = &g_array_index(command, NvccArgument, i);
    if (argument->kind == NVCC_ARGUMENT_INPUT && nvcc_input_language(command, argument->value))
      g_strv_builder_add(sources, argument->value);
  }
}

static void add_host_sources(const char *const *words, GStrvBuilder *sources) {
  if (g_strv_contains(words, "-E") || g_strv_contains(words, "-M") || g_strv_contains(words, "-MM"))
    return;
  while (*words) {
    HostArgument argument = host_argument_read(words);
    words += argument.word_count;
    if (argument.name[0] != '-' && language_of_source(argument.name) != LANGUAGE_OTHER)
      g_strv_builder_add(sources, argument.name);
  }
}

// JSON can hold only Unicode.
static json_t *text(const char *bytes) {
  g_autofree char *valid = g_utf8_make_valid(bytes, -1);
  return json_string(valid);
}

static void add_line(GString *lines, const char *source, const char *compiler, bool is_nvcc,
                     const char *const *words) {
  g_autofree char *directory = g_get_current_dir();
  g_autofree char *file = g_canonicalize_filename(source, NULL);
  json_t *arguments = json_pack("[o]", text(is_nvcc ? "nvcc" : compiler));
  for (; *words; words++) json_array_append_new(arguments, text(*words));
  json_t *entry =
      json_pack("{si so so ss so}", "version", FORMAT_VERSION, "directory", text(directory), "file",
                text(file), "compiler", is_nvcc ? "nvcc" : "host", "arguments", arguments);
  g_autofree char *line = json_dumps(entry, JSON_COMPACT);
  g_string_append_printf(lines, "%s\n", line);
  json_decref(entry);
}

bool compile_log_append(const char *compiler, bool is_nvcc, const char *const *words,
                        GError **error) {
  const char *path = g_getenv("ACC_COMPILE_LOG");
  if (!path || !*path) return true;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  (is_nvcc ? add_nvcc_sources : add_host_sources)(words, builder);
  g_auto(GStrv) sources = g_strv_builder_end(builder);
  g_autoptr(GString) lines = g_string_new(NULL);
  for (char **source = sources; *source; source++)
    add_line(lines, *source, compiler, is_nvcc, words);

  if (file_append(path, lines)) return true;
  g_set_error(error, DRIVER_ERROR, 0, "cannot write to %s: %s; correct ACC_COMPILE_LOG", path,
              g_strerror(errno));
  return false;
}
