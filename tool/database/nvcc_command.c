#include "database/nvcc_command.h"

#include <string.h>

#include "database/host_options.h"
#include "database/words.h"

static void clear_argument(void *argument) { g_free(((NvccArgument *)argument)->value); }

static void add(GArray *command, NvccArgumentKind kind, const NvccOption *option,
                const char *value) {
  NvccArgument argument = {kind, option, g_strdup(value)};
  g_array_append_val(command, argument);
}

// nvcc pastes what is meant for other programs into a shell command, which splits it once more.
// Unlike that shell, this expands no variable and runs no command.
static bool add_as_shell_words(GArray *command, const NvccOption *option, const char *text) {
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(text, NULL, &words, NULL)) return false;
  for (char **word = words; *word; word++) add(command, NVCC_ARGUMENT_OPTION, option, *word);
  return true;
}

// nvcc passes a macro's definition through that shell too. It escapes the definition's own double
// quotes, and puts the whole in another pair.
static bool add_definition(GArray *command, const NvccOption *option, const char *item) {
  g_autoptr(GString) escaped = g_string_new(item);
  g_string_replace(escaped, "\"", "\\\"", 0);
  g_autofree char *quoted = g_strconcat("\"", escaped->str, "\"", NULL);
  return add_as_shell_words(command, option, quoted);
}

static void add_item(GArray *command, const NvccOption *option, const char *item) {
  size_t length = strlen(item);
  bool is_quoted = length >= 2 && item[0] == '"' && item[length - 1] == '"';
  g_autofree char *bare = is_quoted ? g_strndup(item + 1, length - 2) : g_strdup(item);
  if (!g_str_equal(option->name, "define-macro") || !add_definition(command, option, bare))
    add(command, NVCC_ARGUMENT_OPTION, option, bare);
}

static void add_option(GArray *command, const NvccOption *option, const char *value) {
  if ((option->properties & NVCC_LIST) != NVCC_LIST) {
    add(command, NVCC_ARGUMENT_OPTION, option, value ? value : "");
    return;
  }
  bool is_forwarded = option->short_name[0] == 'X'; // -Xcompiler, -Xlinker and so on.
  bool holds_paths = !is_forwarded && !g_str_equal(option->name, "define-macro");
  g_auto(GStrv) items = words_split_list(value, holds_paths);
  g_autofree char *joined = is_forwarded ? g_strjoinv(" ", items) : NULL;
  if (joined && add_as_shell_words(command, option, joined)) return;
  for (char **item = items; *item; item++) add_item(command, option, *item);
}

GArray *nvcc_command_parse(const char *const *words) {
  GArray *command = g_array_new(FALSE, FALSE, sizeof(NvccArgument));
  g_array_set_clear_func(command, clear_argument);
  for (const char *const *word = words; *word; word++) {
    const char *value = NULL;
    const NvccOption *option = nvcc_option_find(*word, &value);
    if (option && (value || !(option->properties & NVCC_VALUE))) {
      add_option(command, option, value);
    } else if (option && word[1]) {
      add_option(command, option, *++word);
    } else if (option) {
      add(command, NVCC_ARGUMENT_INCOMPLETE, NULL, *word);
    } else if (**word == '-' && (*word)[1]) {
      if (host_option_takes_next(*word) && word[1])
        add(command, NVCC_ARGUMENT_UNKNOWN, NULL, *word++);
      add(command, NVCC_ARGUMENT_UNKNOWN, NULL, *word);
    } else if (**word) {
      add(command, NVCC_ARGUMENT_INPUT, NULL, *word);
    }
  }
  return command;
}

// The parts of the host compiler's command line, as `nvcc -dryrun` shows them.
typedef enum {
  PART_STANDARD,
  PART_COMPILER_OPTIONS,
  PART_FORWARDED,
  PART_OTHER,
  PART_INPUTS,
  PART_LINKER_OPTIONS,
  PART_LIBRARIES,
  PART_COUNT,
} Part;

static Part part_of(const NvccArgument *argument) {
  if (argument->kind == NVCC_ARGUMENT_UNKNOWN) return PART_FORWARDED;
  if (argument->kind == NVCC_ARGUMENT_INPUT) return PART_INPUTS;
  if (nvcc_argument_is(argument, "std")) return PART_STANDARD;
  if (nvcc_argument_is(argument, "compiler-options")) return PART_COMPILER_OPTIONS;
  if (nvcc_argument_is(argument, "linker-options")) return PART_LINKER_OPTIONS;
  return nvcc_argument_is(argument, "library") ? PART_LIBRARIES : PART_OTHER;
}

GArray *nvcc_command_in_host_order(const GArray *command) {
  GArray *ordered = g_array_sized_new(FALSE, FALSE, sizeof(NvccArgument), command->len);
  for (Part part = 0; part < PART_COUNT; part++) {
    for (guint i = 0; i < command->len; i++) {
      const NvccArgument *argument = &g_array_index(command, NvccArgument, i);
      if (part_of(argument) == part) g_array_append_vals(ordered, argument, 1);
    }
  }
  return ordered;
}

bool nvcc_argument_is(const NvccArgument *argument, const char *name) {
  return argument->option && g_str_equal(argument->option->name, name);
}

const char *nvcc_command_value(const GArray *command, const char *name) {
  for (guint i = command->len; i-- > 0;) {
    const NvccArgument *argument = &g_array_index(command, NvccArgument, i);
    if (nvcc_argument_is(argument, name)) return argument->value;
  }
  return NULL;
}

bool nvcc_command_has_any(const GArray *command, const char *const *names) {
  for (; *names; names++)
    if (nvcc_command_value(command, *names)) return true;
  return false;
}

void nvcc_argument_spell_for_host(const NvccArgument *argument, GStrvBuilder *words) {
  if (argument->kind == NVCC_ARGUMENT_UNKNOWN || nvcc_argument_is(argument, "compiler-options")) {
    g_strv_builder_add(words, argument->value);
    return;
  }
  const char *spelling = argument->option ? argument->option->host_spelling : NULL;
  if (!spelling) return;
  bool apart = g_str_has_suffix(spelling, " ");
  g_autofree char *first = apart ? g_strndup(spelling, strlen(spelling) - 1)
                                 : g_strconcat(spelling, argument->value, NULL);
  g_strv_builder_add_many(words, first, apart ? argument->value : NULL, NULL);
}
