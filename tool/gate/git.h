// The questions that only git can answer. Names are relative to the folder that is asked about.
#pragma once

#include <glib.h>

// The nearest folder at or above the absolute `folder` that holds .git, or NULL. Runs no program.
char *git_top_level(const char *folder);

// The files below `folder` that are committed or staged.
GPtrArray *git_tracked_files(const char *folder, GError **error);

// The files below `folder` that were added, changed or deleted since HEAD parted from `ref`,
// committed or not. A changed submodule is listed as its folder.
GPtrArray *git_changed_files(const char *folder, const char *ref, GError **error);
