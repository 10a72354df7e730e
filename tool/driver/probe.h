// A probe is a small program that a configure step writes and compiles to learn what the machine
// has. It asks in CUDA's names, and --fix never sees it, since it comes from a build file. Where
// CUDA is hidden, acc-cc answers for the code that the build will really compile: it rewrites a
// copy of the probe and compiles that. So a probe passes for what the backend has, and only that.
#pragma once

#include "driver/driver.h"

// Returns `words`, a host compiler's, with each probe replaced by its rewritten copy. Fails if the
// command is a probe for a library that the backend lacks.
GStrv probe_redirect(const Driver *driver, const char *const *words, Steps *steps, GError **error);
