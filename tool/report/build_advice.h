// What a project's build needs after --fix. Its paths are relative to the project, so that the
// lines can be committed.
#pragma once

#include <glib.h>
#include <stdbool.h>

// `folder` holds the project's copy of the headers and is relative to the root, or is NULL if there
// is no copy. `needs_update` says that this copy differs from the installed headers.
void build_advice_append(const char *folder, bool needs_update, GString *text);
