// Reads and reshapes an nvcc command, keeping each word that stays exactly as it was written.
// `words` has no compiler and no options file.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The CUDA sources that it compiles to device code. Empty where it only links or preprocesses.
GStrv nvcc_cuda_sources(const char *const *words);

// With `architectures` ("80,90") in place of its own.
GStrv nvcc_with_architectures(const char *const *words, const char *architectures);

// Compiles only the device code of `source`, and leaves a PTX file for each architecture in
// `folder`.
GStrv nvcc_for_ptx(const char *const *words, const char *source, const char *folder);
