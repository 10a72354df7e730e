#include "database/parse_flags.h"

#include <string.h>

#include "database/host_options.h"
#include "database/words.h"
#include "locate/installation.h"

static const char *const common_flags[] = {
    "-fopenmp", "-pthread", "-fsigned-char", "-funsigned-char", "-fshort-enums", "-fshort-wchar",
    "-ffreestanding", "-fms-extensions", "-trigraphs",
#ifdef __x86_64__
    // These decide which intrinsics exist.
    "-march=native", "-msse3", "-mssse3", "-msse4.1", "-msse4.2", "-mavx", "-mavx2", "-mfma",
    "-mf16c", "-mbmi2", "-mavx512f", "-mavx512bw", "-mavx512vl", "-mavx512dq",
#endif
    NULL};
static const char *const cxx_flags[] = {
    "-fexceptions", "-fno-exceptions",     "-frtti", "-fno-rtti", "-fchar8_t",
    "-fno-char8_t", "-fno-operator-names", NULL};
static const char *const c_standards[] = {"89", "90", "99", "9x", "11", "1x",
                                          "17", "18", "2x", "23", NULL};
static const char *const cxx_standards[] = {"++98", "++03", "++0x", "++11", "++1y",
                                            "++14", "++1z", "++17", "++2a", "++20",
                                            "++2b", "++23", "++2c", "++26", NULL};

typedef struct {
  const CompileEntry *entry;
  GStrvBuilder *flags, *quote_dirs, *include_dirs, *system_dirs, *after_dirs, *forced_includes;
} Collected;

static void add_joined(GStrvBuilder *words, const char *first, const char *second) {
  g_autofree char *word = g_strconcat(first, second, NULL);
  g_strv_builder_add(words, word);
}

// The "++17" of "c++17" or "gnu++17".
static const char *year_of_standard(const char *name) {
  if (g_str_has_prefix(name, "gnu")) return name + strlen("gnu");
  return name[0] == 'c' ? name + 1 : "";
}

static void add_standard(Collected *collected, const char *name) {
  const char *year = year_of_standard(name);
  if (g_strv_contains(collected->entry->language == LANGUAGE_C ? c_standards : cxx_standards, year))
    add_joined(collected->flags, "-std=", name);
}

// nvcc defines these for the programs that it runs, and Bear records them. They are dropped because
// libclang defines its own, for the host's pass.
static bool is_compilers_macro(const char *definition) {
  return g_str_equal(definition, "__CUDACC__") || g_str_equal(definition, "__NVCC__") ||
         g_str_has_prefix(definition, "__NVCC_DIAG_") ||
         g_str_has_prefix(definition, "__CUDA_ARCH") ||
         g_str_has_prefix(definition, "__CUDACC_VER_");
}

static void add_macro(Collected *collected, HostArgument argument) {
  bool is_name = g_ascii_isalpha(argument.value[0]) || argument.value[0] == '_';
  if (is_name && !is_compilers_macro(argument.value))
    add_joined(collected->flags, argument.name, argument.value);
}

static GStrvBuilder *folder_list(const Collected *collected, const char *option) {
  if (g_str_equal(option, "-I")) return collected->include_dirs;
  if (g_str_equal(option, "-iquote")) return collected->quote_dirs;
  if (g_str_equal(option, "-isystem")) return collected->system_dirs;
  return g_str_equal(option, "-idirafter") ? collected->after_dirs : NULL;
}

static void add_path(Collected *collected, HostArgument argument) {
  GStrvBuilder *folders = folder_list(collected, argument.name);
  bool is_forced = g_str_equal(argument.name, "-include") || g_str_equal(argument.name, "-imacros");
  bool is_sysroot = g_str_equal(argument.name, "--sysroot");
  if (!(folders || is_forced || is_sysroot) || g_str_equal(argument.value, "-")) return;
  // A leading '=' stands for the system root.
  const char *written = argument.value + (argument.value[0] == '=');
  g_autofree char *path = words_resolve_path(collected->entry->directory, written);
  // A build that was configured under acc-cc names the stand-in toolkit, whose headers only give
  // errors.
  if (strstr(path, STAND_IN_FOLDER)) return;
  if (folders)
    g_strv_builder_add(folders, path);
  else if (is_forced)
    g_strv_builder_add(collected->forced_includes,
                       g_file_test(path, G_FILE_TEST_EXISTS) ? path : written);
  else if (g_file_test(path, G_FILE_TEST_IS_DIR))
    add_joined(collected->flags, "--sysroot=", path);
}

static void add_argument(Collected *collected, HostArgument argument) {
  const char *name = argument.name;
  if (!argument.value) {
    if (g_str_has_prefix(name, "-std="))
      add_standard(collected, name + strlen("-std="));
    else if (g_str_has_prefix(name, "-fopenmp="))
      g_strv_builder_add(collected->flags, "-fopenmp");
    else if (g_strv_contains(common_flags, name) ||
             (collected->entry->language != LANGUAGE_C && g_strv_contains(cxx_flags, name)))
      g_strv_builder_add(collected->flags, name);
  } else if (g_str_equal(name, "-D") || g_str_equal(name, "-U")) {
    add_macro(collected, argument);
  } else if (g_str_equal(name, "--std")) {
    add_standard(collected, argument.value);
  } else {
    add_path(collected, argument);
  }
}

// Takes off the wrappers in which a driver hands options to its preprocessor.
static GStrv unwrap(const char *const *words) {
  static const char *const wrappers[] = {"-Xpreprocessor", "-Xclang", "-Xarch_host", NULL};
  g_autoptr(GStrvBuilder) result = g_strv_builder_new();
  for (const char *const *word = words; *word; word++) {
    if (g_str_has_prefix(*word, "-Wp,")) {
      g_auto(GStrv) parts = g_strsplit(*word + strlen("-Wp,"), ",", -1);
      g_strv_builder_addv(result, (const char **)parts);
    } else if (!g_strv_contains(wrappers, *word)) {
      g_strv_builder_add(result, *word);
    }
  }
  return g_strv_builder_end(result);
}

// Frees both builders, and returns the words of `first` followed by those of `second`, which may be
// NULL.
static GStrv finish(GStrvBuilder *first, GStrvBuilder *second) {
  if (second) {
    g_auto(GStrv) rest = finish(second, NULL);
    g_strv_builder_addv(first, (const char **)rest);
  }
  GStrv words = g_strv_builder_end(first);
  g_strv_builder_unref(first);
  return words;
}

void parse_flags_collect(CompileEntry *entry, const char *const *host_words) {
  Collected collected = {entry,
                         g_strv_builder_new(),
                         g_strv_builder_new(),
                         g_strv_builder_new(),
                         g_strv_builder_new(),
                         g_strv_builder_new(),
                         g_strv_builder_new()};
  g_auto(GStrv) words = unwrap(host_words);
  for (const char *const *word = (const char *const *)words; *word;) {
    HostArgument argument = host_argument_read(word);
    add_argument(&collected, argument);
    word += argument.word_count;
  }
  entry->parse_flags = finish(collected.flags, NULL);
  entry->include_dirs = finish(collected.quote_dirs, collected.include_dirs);
  entry->system_dirs = finish(collected.system_dirs, collected.after_dirs);
  entry->forced_includes = finish(collected.forced_includes, NULL);
}
