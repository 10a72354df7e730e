// Finds other people's programs. `acc-cc --exec` puts links to acc-cc on PATH under the names of
// nvcc and the host compilers, and these must never be taken for the real ones.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whether `path` is an executable file, and not acc-cc under another name.
bool program_is_usable(const char *path);
// The first usable program of this name on PATH, or NULL. A name with a slash stands for itself.
// The caller frees the result.
char *program_find(const char *name);
// Whether this compiler is clang, by its name or that of the file it links to.
bool program_is_clang(const char *compiler);
// What the command writes to standard output, or NULL if it fails. The caller frees it.
char *program_output(const char *const *command);
// Appends a space and the word to a command that is shown, quoted only if a shell needs that.
void program_append_word(GString *command, const char *word);
