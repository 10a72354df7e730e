// --vendor: brings a project's copy of the interface's headers and licence up to date. The whole
// update is worked out first, so that a refusal leaves every file as it was.
#pragma once

#include "cli/check.h"

typedef struct Vendoring Vendoring;

// `given` is the include folder as the user named it. Fails if the update would replace a file that
// is the user's, or that the user has edited.
Vendoring *vendoring_plan(const char *root, const char *given, GError **error);
void vendoring_free(Vendoring *vendoring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vendoring, vendoring_free)

// The include folder, relative to the root: "" for the root itself.
const char *vendoring_folder(const Vendoring *vendoring);
bool vendoring_is_up_to_date(const Vendoring *vendoring);
// Adds lines to `notes` that say what was done.
bool vendoring_write(const Vendoring *vendoring, GPtrArray *notes, GError **error);

// The absolute include folder of a copy that the checked project has already, or NULL.
char *vendor_find_copy(const Check *check);
