// Builds the copy with the project's own build system.
#pragma once

#include "verify/build/run.h"

// Builds what is in the copy now. Returns the job that failed, which the caller frees, or NULL.
// That job may have exited 0 and hidden a failure. Once it is past configuring, `run->records`
// names the records of its compilers.
Job *build_project(Run *run, Backend backend);

// Such as "CMake", for reasons.
const char *build_system_name(const Run *run);
// The cmake or ctest that belongs with the user's build folder.
char *build_cmake_program(const Run *run, const char *name);
// For generators that have several configurations. The others take no notice.
char *build_cmake_configuration(const Run *run);
