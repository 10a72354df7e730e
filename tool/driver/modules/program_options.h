// NVRTC's options, sorted by what they mean on the CPU.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Each is a list of strings that it owns.
typedef struct {
  GPtrArray *folders, *pre_includes;
  GPtrArray *for_parsing;  // Macros and the standard, as clang and acc-cc both take them.
  GPtrArray *for_compiler; // The rest of what acc-cc gets.
  bool searches_beside_source;
} ProgramOptions;

ProgramOptions *program_options_read(const char *const *words, GError **error);
void program_options_free(ProgramOptions *read);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProgramOptions, program_options_free)
