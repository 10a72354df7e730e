// Keeps edits out of the kernel files that a program reads and gives to NVRTC, which has none of
// the interface's headers. The CPU backend rewrites a copy of such a file when it compiles it.
#pragma once

#include "rewriters/core/finding.h"
#include "scan/scan.h"

extern const RuleWords run_time_sources_words;

// Removes those files' automatic findings, and adds a line for each such file to `notes`, which may
// be NULL. In a header that the build compiles too, they become manual. `database` may be NULL.
void run_time_sources_keep(const Scan *scan, const Database *database, GPtrArray *findings,
                           GPtrArray *notes);
