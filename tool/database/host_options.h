// Walks a command line of GCC or clang, keeping each option together with its value.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  // For an option that can take its value from the next word, its usual spelling ("-I", "-x") and
  // its value, however they were written. For any other word, the word and NULL.
  const char *name, *value;
  int word_count; // 1 or 2.
} HostArgument;

// Reads the argument that starts at `words[0]`. The result points into `words`.
HostArgument host_argument_read(const char *const *words);
// Whether it is a file to compile or link. "-" is standard input.
bool host_argument_is_input(HostArgument argument);
// Whether `word` is an option whose value is the next word.
bool host_option_takes_next(const char *word);
