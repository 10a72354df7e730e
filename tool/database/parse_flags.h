// Picks from a host compiler's command line what libclang needs. It is an allow-list: an option
// that is not known to change the meaning of the source is dropped, so libclang never meets one
// that it would refuse, and none that writes a file or loads a plugin.
#pragma once

#include "database/database.h"

// Fills the entry's flags, folders and forced includes. Its directory and language are set already.
void parse_flags_collect(CompileEntry *entry, const char *const *host_words);
