// A build can reach the user's tree by a path that no text shows, such as $HOME/app. Where Linux
// allows it, each command therefore gets a mount namespace of its own, in which the copy is mounted
// over the user's folders, and what was borrowed is read-only. No other process sees those mounts.
#pragma once

#include "verify/sandbox/scratch.h"

typedef struct Mounts Mounts;

// NULL where the system does not allow it, or if ACC_NO_MOUNTS is set.
Mounts *mounts_new(const Scratch *scratch);
void mounts_free(Mounts *mounts);

// Makes the mount points in the copy. `mounts` may be NULL.
void mounts_prepare(const Mounts *mounts);
// For a child process, between fork and exec.
bool mounts_enter(const Mounts *mounts);
