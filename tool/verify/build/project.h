// Finds out how the user builds the project.
#pragma once

#include "scan/scan.h"

typedef enum {
  BUILD_BY_COMMAND, // --build-cmd
  BUILD_BY_CMAKE,
  BUILD_BY_MESON,
  BUILD_BY_MAKE,
  BUILD_BY_ENTRIES, // No build system: the database's commands, or the scanned sources.
} BuildSystem;

// The paths are real ones in the user's tree.
typedef struct {
  BuildSystem system;
  char *source_folder; // Of the top build file. NULL without one.
  char *build_folder;  // The one that the user has configured, or NULL.
  char *work_folder;   // Where the user's own commands run: the current folder, or else the root.
  GPtrArray *tops;     // The folders that must be copied.
} Project;

Project *project_detect(const ScanRequest *request, bool has_build_command);
void project_free(Project *project);

// The real path of the sources that CMake or Meson has configured `folder` for, or NULL.
char *build_folder_source(const char *folder);
bool folder_has_makefile(const char *folder);
