#include "driver/modules/program_options.h"

typedef enum { FOLDER, PRE_INCLUDE, FOR_PARSING, FOR_COMPILER, NOT_BESIDE, NO_EFFECT } Meaning;

typedef struct {
  const char *names;  // A regular expression for what follows the dashes.
  const char *values; // The same for its value, or NULL if it has none.
  Meaning meaning;
  const char *start; // What goes before the value in the word that it becomes.
} Option;

static const Option options[] = {
    {"include-path|I", ".+", FOLDER, ""},
    {"pre-include|include", ".+", PRE_INCLUDE, ""},
    {"define-macro|D", ".+", FOR_PARSING, "-D"},
    {"undefine-macro|U", ".+", FOR_PARSING, "-U"},
    // The backend's headers need C++17.
    {"std", "c\\+\\+(03|11|14)", NO_EFFECT, NULL},
    {"std", "c\\+\\+(17|20)", FOR_PARSING, "-std="},
    {"fmad", "true|false", FOR_COMPILER, "--fmad="},
    {"device-debug|G", NULL, FOR_COMPILER, "-G"},
    {"disable-warnings|w", NULL, FOR_COMPILER, "-w"},
    {"no-source-include", NULL, NOT_BESIDE, NULL},
    {"gpu-architecture|arch", "(sm|compute)_[0-9]{2,3}[af]?", NO_EFFECT, NULL},
    {"relocatable-device-code|rdc|ftz|prec-sqrt|prec-div|builtin-move-forward|builtin-initializer-"
     "list|modify-stack-limit",
     "true|false", NO_EFFECT, NULL},
    {"maxrregcount|split-compile|Ofast-compile|Ofc|dopt|ptxas-options|Xptxas|diag-(error|suppress|"
     "warn)|optimization-info|opt-info|frandom-seed|pch-dir|brief-diagnostics|brief-diag",
     ".+", NO_EFFECT, NULL},
    {"device-[cw]|d[cw]|extensible-whole-program|ewp|generate-line-info|lineinfo|use_fast_math|"
     "extra-device-vectorization|restrict|device-as-default-execution-space|default-device|device-"
     "int128|minimal|pch|no-cache|(no-)?display-error-number|(no-)?err-no|Wno-deprecated-gpu-"
     "targets",
     NULL, NO_EFFECT, NULL},
};

// The option's value, which is empty if it takes none, or NULL if `text` is not this option.
static char *match(const Option *option, const char *text) {
  g_autofree char *pattern =
      option->values
          ? g_strdup_printf("^\\s*(?:--?(?:%s)(?:=|\\s+)|(?=-[DIU])-(?:%s))(?<value>%s)$",
                            option->names, option->names, option->values)
          : g_strdup_printf("^\\s*--?(?:%s)(?<value>)\\s*$", option->names);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) found = NULL;
  return g_regex_match(regex, text, 0, &found) ? g_match_info_fetch_named(found, "value") : NULL;
}

static bool read_option(ProgramOptions *read, const char *text) {
  GPtrArray *lists[] = {[FOLDER] = read->folders,
                        [PRE_INCLUDE] = read->pre_includes,
                        [FOR_PARSING] = read->for_parsing,
                        [FOR_COMPILER] = read->for_compiler};
  for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
    g_autofree char *value = match(option, text);
    if (!value) continue;
    if (option->meaning == NOT_BESIDE) read->searches_beside_source = false;
    if (option->start)
      g_ptr_array_add(lists[option->meaning], g_strconcat(option->start, value, NULL));
    return true;
  }
  return !*text;
}

ProgramOptions *program_options_read(const char *const *words, GError **error) {
  g_autoptr(ProgramOptions) read = g_new(ProgramOptions, 1);
  *read = (ProgramOptions){
      g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
      g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free), true};
  for (; *words; words++) {
    if (read_option(read, *words)) continue;
    g_autofree char *with_value = words[1] ? g_strjoin(" ", words[0], words[1], NULL) : NULL;
    if (!with_value || !read_option(read, with_value)) {
      g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                  "the CPU backend does not take the option '%s'; correct it, or leave it out",
                  *words);
      return NULL;
    }
    words++;
  }
  return g_steal_pointer(&read);
}

void program_options_free(ProgramOptions *read) {
  g_ptr_array_unref(read->folders);
  g_ptr_array_unref(read->pre_includes);
  g_ptr_array_unref(read->for_parsing);
  g_ptr_array_unref(read->for_compiler);
  g_free(read);
}
