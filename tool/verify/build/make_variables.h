// After --build-cmd 'make GPU=1', a plain `make check` would build and test another configuration.
#pragma once

#include "verify/build/run.h"

// `make` with the variables that --build-cmd gives it, if that command ends in a make: those after
// it as arguments, and those before it through `env`.
GStrv make_with_variables(Run *run, Backend backend, const char *folder);
