// Reads nvcc's command line into a list of options with one value each, and input files.
#pragma once

#include <stdbool.h>

#include "database/nvcc_options.h"

typedef enum {
  NVCC_ARGUMENT_OPTION,
  NVCC_ARGUMENT_INPUT,
  NVCC_ARGUMENT_UNKNOWN,    // An option that is not nvcc's, or the value of one.
  NVCC_ARGUMENT_INCOMPLETE, // The last word, where a value had to follow.
} NvccArgumentKind;

typedef struct {
  NvccArgumentKind kind;
  const NvccOption *option; // Only for NVCC_ARGUMENT_OPTION.
  char *value;              // The option's value, or "". For the other kinds, the word itself.
} NvccArgument;

// Returns an array of NvccArgument. `words` must not start with the compiler, and its options files
// must be expanded already. A list such as `-Ia,b` gives one argument for each item, and -Xcompiler
// gives one for each word that the host compiler will see.
GArray *nvcc_command_parse(const char *const *words);

// The same arguments, in the order in which nvcc gives them to the host compiler. The order matters
// where two of them disagree, as two -std options may. The result points into `command`.
GArray *nvcc_command_in_host_order(const GArray *command);

// Whether this is the option whose long name is `name`.
bool nvcc_argument_is(const NvccArgument *argument, const char *name);
// The value that the option was last given, or NULL if it is absent.
const char *nvcc_command_value(const GArray *command, const char *name);
// `names` ends with NULL.
bool nvcc_command_has_any(const GArray *command, const char *const *names);
// Adds the words that say the same to the host compiler, if there are any.
void nvcc_argument_spell_for_host(const NvccArgument *argument, GStrvBuilder *words);
