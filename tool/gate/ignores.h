// Which paths a walk leaves out as git would. In a checkout git itself is asked. A source archive
// has .gitignore files but no checkout, and there they are read here.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Ignores Ignores;

// For a walk that starts at `folder`, at or below `root`. Both are absolute.
Ignores *ignores_start(const char *root, const char *folder);
// For the folder that a walk enters next. `outer` must outlive the result.
Ignores *ignores_enter(const Ignores *outer, const char *folder);
void ignores_free(Ignores *ignores);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ignores, ignores_free)

// Whether `path`, an entry of the folder that was entered last, is left out.
bool ignores_match(const Ignores *ignores, const char *path, bool is_folder);

// Why git gave no answer for this checkout, or NULL. Without its answer, a path that matches may
// hold tracked files, which are part of the project whatever .gitignore says.
const GError *ignores_git_error(const Ignores *ignores);
