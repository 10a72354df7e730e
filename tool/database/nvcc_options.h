// nvcc's options, as one table for the database reader and for acc-cc.
#pragma once

#include <glib.h>

typedef enum {
  // How the option is written.
  NVCC_VALUE = 1 << 0, // Takes a value: after a space, after '=', or joined to a letter.
  NVCC_LIST = 1 << 1 | NVCC_VALUE, // The value is a list, with commas.

  // What it means to a compiler for the host alone. Each option has one of these.
  NVCC_TO_HOST = 1 << 2,   // The host compiler calls it `host_spelling`.
  NVCC_DRIVER = 1 << 3,    // Steers the driver: what is made, where, and with which programs.
  NVCC_NO_EFFECT = 1 << 4, // Tunes GPU code or nvcc's own workings.
  NVCC_GPU_ONLY = 1 << 5,  // Asks for something that exists only for a GPU.
} NvccProperty;

typedef struct {
  const char *name;       // After "--".
  const char *short_name; // After "-".
  unsigned properties;
  // "-I" gives `-Idir`. With a space at the end, as in "-MF ", the value is a word of its own.
  const char *host_spelling;
} NvccOption;

// Ends with an option whose name is NULL.
extern const NvccOption nvcc_options[];

// The option that `word` spells, or NULL. `*value` is the value within the word, or NULL.
const NvccOption *nvcc_option_find(const char *word, const char **value);
