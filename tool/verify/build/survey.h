// Decides what goes into the scratch copy: everything in the project, whether git knows it or not,
// but for build folders and what is too big or too bound to its place to be copied.
#pragma once

#include "verify/sandbox/scratch.h"

// The real paths of the folders, files and symbolic links to copy, each folder before its contents.
// Adds to the scratch's tops the small folders that links lead to, and borrows the large ones.
// A build folder is left empty if its sources hold one of the paths in `own`, and else borrowed.
GPtrArray *survey_project(Scratch *scratch, const GPtrArray *own);

// Makes a folder outside the project available to the copy: as a further top, or borrowed.
void survey_add_outside(Scratch *scratch, const char *path);
