// Learns which files a command has opened, whatever the build system. A build that passes without
// the rewritten sources, because it found no CUDA compiler or had nothing to do, has shown nothing.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct ReadWatch ReadWatch;

ReadWatch *read_watch_start(const GPtrArray *paths);
// Frees the watch. Returns for each path whether a process opened it, or NULL if Linux cannot say.
bool *read_watch_finish(ReadWatch *watch);
