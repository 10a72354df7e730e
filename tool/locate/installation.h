// The files that ship with the programs. They are found relative to the running program, so a build
// tree and an installation both work from wherever they are.
#pragma once

// The absolute path of `relative` ("include", "share/acc-rewrite/policies"). The caller frees it.
char *installation_path(const char *relative);

// Below an installation: the folder that takes the CUDA toolkit's place under `acc-cc --exec`.
#define STAND_IN_FOLDER "libexec/acc-cc/toolkit"
