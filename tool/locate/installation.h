// The files that ship with the programs. They are found relative to the running program, so a build
// tree and an installation both work from wherever they are.
#pragma once

// The absolute path of `relative` ("include", "share/acc-rewrite/policies"). The caller frees it.
char *installation_path(const char *relative);
// The folder to give a compiler with -I so that it finds <acc/...>, or NULL if it looks there
// anyway. The caller frees it.
char *installation_include_folder(void);
// Where acc-rewrite keeps its cache and logs, as the environment spells it. The caller frees it.
char *installation_cache_folder(void);

// Below an installation: the folder that takes the CUDA toolkit's place under `acc-cc --exec`.
#define STAND_IN_FOLDER "libexec/acc-cc/toolkit"
// Verification sets this to a program that records compiler calls. When acc-cc is called as a
// compiler, it runs that program, which then calls acc-cc again.
#define WATCHER_VARIABLE "ACC_COMPILER_WATCHER"
