// Decides what goes into the scratch copy: everything in the project, whether git knows it or not,
// but for build folders and what is too big or too bound to its place to be copied.
#pragma once

#include "verify/sandbox/scratch.h"

// The real paths of the folders, files and symbolic links to copy, each folder before its contents.
// Where a link leads out of the project, a small folder is added to the scratch's tops and a large
// one is borrowed. The project's own build folder, which is one whose sources hold a path in `own`,
// is left empty. Any other build folder is borrowed.
GPtrArray *survey_project(Scratch *scratch, const GPtrArray *own);

// Makes a folder outside the project available to the copy: as a further top, or borrowed.
void survey_add_outside(Scratch *scratch, const char *path);
