// Tells whoever runs a build which sources it compiled, and how: if ACC_COMPILE_LOG names a file,
// one line of JSON is appended to it for each source. docs/acc-cc.md gives the format.
#pragma once

#include <glib.h>
#include <stdbool.h>

// `words` follow the compiler, and hold no options file.
bool compile_log_append(const char *compiler, bool is_nvcc, const char *const *words,
                        GError **error);
