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
static void add_item(GArray *command, const NvccOption *option, const char *item) {
  g_auto(GStrv) words = option->short_name[0] == 'X' ? words_split(item, NULL) : NULL;
  if (words) {
    for (char **word = words; *word; word++) add(command, NVCC_ARGUMENT_OPTION, option, *word);
    return;
  }
  size_t length = strlen(item);
  bool is_quoted = length >= 2 && item[0] == '"' && item[length - 1] == '"';
  g_autofree char *bare = is_quoted ? g_strndup(item + 1, length - 2) : g_strdup(item);
  add(command, NVCC_ARGUMENT_OPTION, option, bare);
}

static void add_option(GArray *command, const NvccOption *option, const char *value) {
  if ((option->properties & NVCC_LIST) != NVCC_LIST) {
    add(command, NVCC_ARGUMENT_OPTION, option, value ? value : "");
    return;
  }
  g_auto(GStrv) items = words_split_list(value);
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
