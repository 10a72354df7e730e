// A copy of the interface's headers in a project, which `acc-rewrite --vendor DIR` makes in
// DIR/acc. A manifest there lists the copied files, and so tells them from the user's own:
//
//   # A comment.
//   version 1
//   SHA-256  runtime.h
#pragma once

#include <glib.h>
#include <stdbool.h>

#define VENDORED_MANIFEST "VENDORED.txt"
// While this is set, acc-cc puts the installed headers before a project's copy on every backend.
#define OWN_HEADERS_VARIABLE "ACC_CC_OWN_HEADERS"

// Whether the include folder `folder` holds such a copy.
bool vendored_is_in(const char *folder);
// From each listed file, relative to `acc_folder`, to its digest. Empty if there is no manifest.
GHashTable *vendored_read(const char *acc_folder, GError **error);
// The text of the manifest that lists `digests`.
char *vendored_format(GHashTable *digests);
// Leaves out carriage returns, which git adds to a checkout on Windows.
char *vendored_digest(const char *text, gsize length);
