// Fills the scratch copy. One copy serves every build, so that each sees the same paths; between
// builds it is put back as it was, which costs a look at each file and not a second copy.
#pragma once

#include "apply/change.h"
#include "scan/scan.h"
#include "verify/sandbox/scratch.h"

typedef enum {
  SOURCES_ORIGINAL,
  SOURCES_REWRITTEN,
  // Padded so that every line has the same number in both. See line_shift.h.
  SOURCES_ORIGINAL_ALIGNED,
  SOURCES_REWRITTEN_ALIGNED,
} SourceVersion;

typedef struct Copy Copy;

// Takes `paths`, which come from survey_project. The others must outlive the copy.
Copy *copy_new(const Scratch *scratch, GPtrArray *paths, const Scan *scan,
               const GPtrArray *changes);
void copy_free(Copy *copy);

// Makes the copy hold the project, and nothing that a build has made or changed.
bool copy_reset(Copy *copy, SourceVersion version, GError **error);
// Replaces the changed sources, and leaves the rest as it is.
bool copy_write_sources(Copy *copy, SourceVersion version, GError **error);
// Gives the repairs (see line_shift.h) that SOURCES_ORIGINAL_ALIGNED is to have. Called once.
void copy_set_repairs(Copy *copy, GHashTable *repairs);
// Finds the exact copies that a build has made of rewritten files, as for a staged include folder.
// Until the next reset, they are replaced together with the files that they came from.
void copy_find_twins(Copy *copy);
// From the path in the copy of each rewritten file, and of each of those twins, to its Change.
GHashTable *copy_list_rewritten(const Copy *copy);
// Whether the file at this path in the copy came from the project, and not from a build.
bool copy_is_from_project(const Copy *copy, const char *path);
// Whether it did, and no build has changed it since.
bool copy_is_unchanged(const Copy *copy, const char *path);
// The paths of such files for which `is_wanted` holds.
GPtrArray *copy_list_unchanged(const Copy *copy, bool (*is_wanted)(const char *path));
// The same for the files that a build has made or changed. `is_wanted` may be NULL.
GPtrArray *copy_list_built(const Copy *copy, bool (*is_wanted)(const char *path));
