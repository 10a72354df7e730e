// Turns the paths on the command line, or the entries of a database, into the files to check.
#pragma once

#include "database/database.h"
#include "gate/config.h"
#include "gate/scope.h"

typedef struct {
  // Sorted and absolute, with symbolic links resolved.
  GPtrArray *sources; // C, C++ and CUDA, with their headers.
  GPtrArray *python;
  GPtrArray *failures, *notes; // As in a Scan.
} Selection;

// With no `paths`, takes the entries of `database` and the root's other CUDA files, or the current
// folder if `database` is NULL too.
// Fails on a path that is missing, outside the root, of a kind that cannot be checked, or a folder
// with nothing to check. Being excluded is no failure.
Selection *selection_new(const Config *config, const char *const *paths, const Database *database,
                         const ReportScope *scope, GError **error);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)
