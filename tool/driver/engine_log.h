// Tells whoever runs a build which engine each kernel source was built for, even where the build
// hides stderr. docs/cpu-backend.md gives the format, which the CPU backend writes too.
#pragma once

#include <glib.h>
#include <stdbool.h>

bool engine_log_is_on(void);
// `why_fibers` is NULL if the kernel compiler has built the sources.
bool engine_log_append(const char *const *sources, const char *why_fibers, GError **error);
