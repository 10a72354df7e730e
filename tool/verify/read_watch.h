// Learns which rewritten files a build has read, whatever the build system. A build that passes
// without them, because it found no CUDA compiler or had nothing to do, has shown nothing.
#pragma once

#include "apply/change.h"
#include "verify/scratch.h"

typedef struct ReadWatch ReadWatch;

ReadWatch *read_watch_start(const Scratch *scratch, const GPtrArray *changes);
// Frees the watch. Returns the changes whose files no process opened, or NULL if Linux cannot say.
GPtrArray *read_watch_finish(ReadWatch *watch);
