// Reads one compile command. Whichever compiler it names, its options are first translated into
// GCC's spelling, so that parse_flags.c needs to know only that one.
#include <stdlib.h>
#include <string.h>

#include "database/database.h"
#include "database/host_options.h"
#include "database/nvcc_command.h"
#include "database/nvcc_macros.h"
#include "database/parse_flags.h"
#include "database/words.h"

// In lower case, with no folder and no ".exe".
static char *program_name(const char *path) {
  const char *name = path;
  for (const char *at = path; *at; at++)
    if (*at == '/' || *at == '\\') name = at + 1;
  char *lower = g_ascii_strdown(name, -1);
  if (g_str_has_suffix(lower, ".exe")) lower[strlen(lower) - strlen(".exe")] = '\0';
  return lower;
}

static bool is_assignment(const char *word) {
  return (g_ascii_isalpha(*word) || *word == '_') && word[strcspn(word, "=/")] == '=';
}

static const char *const *skip_launchers(const char *const *words) {
  static const char *const launchers[] = {"ccache", "sccache",    "distcc", "icecc",
                                          "icerun", "buildcache", "gomacc", "pump",
                                          "env",    "time",       "nice",   NULL};
  while (words[0] && words[1]) {
    g_autofree char *name = program_name(words[0]);
    if (g_str_equal(name, "cmake") && g_str_equal(words[1], "-E") && words[2])
      words += 2;
    else if (words[1][0] != '-' && (is_assignment(words[0]) || g_strv_contains(launchers, name)))
      words++;
    else
      break;
  }
  return words;
}

static Language language_named(const char *name, Language by_extension) {
  if (g_str_equal(name, "none")) return by_extension;
  if (g_str_equal(name, "cu") || g_str_has_prefix(name, "cuda") || g_str_equal(name, "hip"))
    return LANGUAGE_CUDA;
  if (g_str_has_prefix(name, "c++")) return LANGUAGE_CXX;
  return g_str_equal(name, "c") || g_str_equal(name, "c-header") ? LANGUAGE_C : LANGUAGE_OTHER;
}

static char *resolve_file(const char *directory, const char *file) {
  g_autofree char *path = words_resolve_path(directory, file);
  char *real = realpath(path, NULL);
  return real ? real : g_steal_pointer(&path);
}

// GCC's -x holds for the files that follow it.
static Language host_language(const CompileEntry *entry, const char *file, const char *compiler) {
  Language by_extension = language_of_source(file);
  if (by_extension == LANGUAGE_C && strstr(compiler, "++")) by_extension = LANGUAGE_CXX;
  g_autofree char *base = g_path_get_basename(file);
  Language language = by_extension;
  for (const char *const *word = (const char *const *)entry->arguments + 1; *word;) {
    HostArgument argument = host_argument_read(word);
    word += argument.word_count;
    if (argument.value && g_str_equal(argument.name, "-x"))
      language = language_named(argument.value, by_extension);
    if (argument.value || !g_str_has_suffix(argument.name, base)) continue;
    g_autofree char *input = resolve_file(entry->directory, argument.name);
    if (g_str_equal(input, entry->file)) break;
  }
  return language;
}

static GStrv read_nvcc(CompileEntry *entry, const char *file) {
  g_autoptr(GArray) command = nvcc_command_parse((const char *const *)entry->arguments + 1);
  const char *named = nvcc_command_value(command, "x");
  entry->language = language_named(named ? named : "none", language_of_source(file));
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  nvcc_macros_add(command, entry->language == LANGUAGE_CUDA, NVCC_MACROS_ORIGINAL, words);
  g_autoptr(GArray) ordered = nvcc_command_in_host_order(command);
  for (guint i = 0; i < ordered->len; i++)
    nvcc_argument_spell_for_host(&g_array_index(ordered, NvccArgument, i), words);
  return g_strv_builder_end(words);
}

static GStrv read_host(CompileEntry *entry, const char *file, const char *compiler) {
  entry->language = host_language(entry, file, compiler);
  GStrv words = g_strdupv(entry->arguments + 1);
  if (g_str_equal(compiler, "cl") || g_str_equal(compiler, "clang-cl"))
    for (char **word = words; *word; word++)
      if (**word == '/' && (*word)[1] && strchr("DUI", (*word)[1])) **word = '-';
  return words;
}

CompileEntry *compile_entry_new(const char *directory, const char *file,
                                const char *const *arguments, GError **error) {
  const char *const *command = skip_launchers(arguments);
  if (!command[0] || command[0][0] == '@' || command[0][0] == '-') {
    g_set_error(error, DATABASE_ERROR, 0, "the command for %s names no compiler; put that first",
                file);
    return NULL;
  }
  g_autofree char *compiler = program_name(command[0]);
  g_autoptr(CompileEntry) entry = g_new0(CompileEntry, 1);
  entry->directory = words_resolve_path(".", directory);
  entry->file = resolve_file(entry->directory, file);
  entry->uses_nvcc = strstr(compiler, "nvcc") || g_str_equal(compiler, "acc-cc");
  entry->arguments = words_expand_files(command, entry->directory, entry->uses_nvcc, error);
  if (!entry->arguments) return NULL;
  g_auto(GStrv) host_words =
      entry->uses_nvcc ? read_nvcc(entry, file) : read_host(entry, file, compiler);
  parse_flags_collect(entry, (const char *const *)host_words);
  return g_steal_pointer(&entry);
}

void compile_entry_free(CompileEntry *entry) {
  if (!entry) return;
  g_free(entry->file);
  g_free(entry->directory);
  g_strfreev(entry->arguments);
  g_strfreev(entry->parse_flags);
  g_strfreev(entry->include_dirs);
  g_strfreev(entry->system_dirs);
  g_strfreev(entry->forced_includes);
  g_free(entry);
}
