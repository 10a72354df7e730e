// The questions that only git can answer. Names are relative to the folder that is asked about.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whether `folder` holds .git. This and the next run no program.
bool git_is_top_level(const char *folder);
// The nearest such folder at or above the absolute `folder`, or NULL.
char *git_top_level(const char *folder);

// The ignored files below `folder` that are not tracked. A folder that holds nothing else is listed
// in their place. Submodules are not entered.
GPtrArray *git_ignored_paths(const char *folder, GError **error);
// Whether an ignore pattern covers `folder` itself.
bool git_ignores_folder(const char *folder);

// The files below `folder` that were added, changed or deleted since HEAD parted from `ref`,
// committed or not. A changed submodule is listed as its folder.
GPtrArray *git_changed_files(const char *folder, const char *ref, GError **error);
