// The scratch folder, and how the user's paths correspond to those in it.
//
// The copy of /home/me/app is SCRATCH/tree/home/me/app. So relative paths between the copied
// folders keep their meaning, a path is moved by putting one prefix before it, and a compiler's
// message is moved back by deleting that prefix.
#pragma once

#include "locate/files.h"

typedef struct {
  char *path;      // Made of characters that no shell or build file treats specially.
  char *tree;      // The prefix.
  GPtrArray *tops; // The user's folders that are copied. Real paths, none inside another.
  // Real paths that builds may read, but that are not copied: .git, environments, huge files.
  GPtrArray *borrowed;
  GHashTable *resolved; // Private: the real path of each spelling that was tried, or "".
} Scratch;

// Makes the folder where it lies in none of `tops`.
Scratch *scratch_new(const GPtrArray *tops, GError **error);
// Leaves the folder in place.
void scratch_free(Scratch *scratch);

void scratch_add_top(Scratch *scratch, const char *folder);
void scratch_borrow(Scratch *scratch, const char *path);
// These three take real paths.
bool scratch_is_in_top(const Scratch *scratch, const char *path);
bool scratch_is_borrowed(const Scratch *scratch, const char *path);
char *scratch_path(const Scratch *scratch, const char *path);

// `text` with every absolute path that leads into a copied folder, however spelled, led to the
// copy.
char *scratch_relocate(const Scratch *scratch, const char *text);
GStrv scratch_relocate_all(const Scratch *scratch, const char *const *words);
// `text` with the user's paths in place of the copy's.
char *scratch_restore(const Scratch *scratch, const char *text);
