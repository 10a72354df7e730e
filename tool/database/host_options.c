#include "database/host_options.h"

#include <string.h>

typedef struct {
  const char *spelling;
  bool joins;        // The value may follow with no space: after '=' for a "--" option.
  const char *alias; // The usual spelling, where this is another.
} ValueOption;

// The first match wins, so "-isystem-after" must come before "-isystem", which would take "-after"
// for a joined value.
static const ValueOption value_options[] = {
    {"-D", true, NULL},
    {"-U", true, NULL},
    {"-I", true, NULL},
    {"-L", true, NULL},
    {"-l", true, NULL},
    {"-o", true, NULL},
    {"-x", true, NULL},
    {"-B", true, NULL},
    {"-MF", true, NULL},
    {"-MT", true, NULL},
    {"-MQ", true, NULL},
    {"-MJ", true, NULL},
    {"-include-pch", false, NULL},
    {"-include", true, NULL},
    {"-imacros", true, NULL},
    {"-isystem-after", true, "-idirafter"},
    {"-isystem", true, NULL},
    {"-cxx-isystem", true, "-isystem"},
    {"-iquote", true, NULL},
    {"-idirafter", true, NULL},
    {"-isysroot", true, "--sysroot"},
    {"-iprefix", true, NULL},
    {"-iwithprefixbefore", true, NULL},
    {"-iwithprefix", true, NULL},
    {"--sysroot", true, NULL},
    {"--define-macro", true, "-D"},
    {"--undefine-macro", true, "-U"},
    {"--include-directory", true, "-I"},
    {"--include", true, "-include"},
    {"--language", true, "-x"},
    {"--output", true, "-o"},
    {"--param", true, NULL},
    {"--std", true, NULL},
    {"-target", false, NULL},
    {"-mllvm", false, NULL},
    {"-dumpbase", false, NULL},
    {"-dumpdir", false, NULL},
    {"-aux-info", false, NULL},
    {"-T", false, NULL},
    {"-u", false, NULL},
    {"-z", false, NULL},
    {"-e", false, NULL},
    {"-rpath", false, NULL},
    {"-Xassembler", false, NULL},
    {"-Xlinker", false, NULL},
    {"-Xpreprocessor", false, NULL},
    {"-Xclang", false, NULL},
    {"-Xarch_host", false, NULL},
    {"-Xarch_device", false, NULL},
    {"-Xcuda-ptxas", false, NULL},
    {"-Xcuda-fatbinary", false, NULL},
    {"-Xoffload-linker", false, NULL},
    {"-Xopenmp-target", false, NULL},
};

// `*value` is the value within the word, or NULL if it is the next word.
static const ValueOption *find(const char *word, const char **value) {
  *value = NULL;
  if (word[0] != '-') return NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(value_options); i++) {
    const ValueOption *option = &value_options[i];
    if (word[1] != option->spelling[1]) continue;
    size_t length = strlen(option->spelling);
    if (strncmp(word, option->spelling, length) != 0) continue;
    if (!word[length]) return option;
    bool is_long = word[1] == '-';
    if (!option->joins || (is_long && word[length] != '=')) continue;
    *value = word + length + is_long;
    return option;
  }
  return NULL;
}

HostArgument host_argument_read(const char *const *words) {
  const char *value = NULL;
  const ValueOption *option = find(words[0], &value);
  if (!option || (!value && !words[1])) return (HostArgument){words[0], NULL, 1};
  return (HostArgument){option->alias ? option->alias : option->spelling, value ? value : words[1],
                        value ? 1 : 2};
}

bool host_argument_is_input(HostArgument argument) {
  return !argument.value && (argument.name[0] != '-' || !argument.name[1]);
}

bool host_option_takes_next(const char *word) {
  const char *value = NULL;
  return find(word, &value) && !value;
}
