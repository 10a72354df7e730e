// Reads and reshapes an nvcc command, keeping each word that stays exactly as it was written.
// `words` has no compiler and no options file.
#pragma once

#include <glib.h>
#include <stdbool.h>

// With `architectures` ("80,90") in place of its own.
GStrv nvcc_with_architectures(const char *const *words, const char *architectures);

// Adds the words that say how to compile, and none that name an input, an output, a goal or a
// language.
void nvcc_add_flags(const char *const *words, GStrvBuilder *flags);
