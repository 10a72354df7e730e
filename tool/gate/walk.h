// Lists the files below a folder as git would: without what .gitignore names, unless it is tracked.
#pragma once

#include "gate/config.h"

typedef struct {
  const Config *config; // Its root bounds the walk, and its excluded paths are left out.
  bool (*is_wanted)(const char *path, void *data);
  // `path` is absolute, with symbolic links resolved. A file may be found more than once.
  void (*found)(const char *path, void *data);
  void *data;
  GPtrArray *failures, *notes; // Get a line for what could not be read, and for what was left out.
  bool excluded_any;           // Set by the walk.
} Walk;

// `folder` is absolute, with symbolic links resolved, and inside the root.
void walk_folder(Walk *walk, const char *folder);
