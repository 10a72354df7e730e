// The environment in which a build finds acc-cc wherever it looks for a compiler.
#pragma once

#include "driver/driver.h"

// Sets it up in this process, for --exec.
bool exec_redirect_compilers(const Driver *driver, GError **error);
// Takes it down again, so that the compilers which acc-cc runs find the real ones.
void exec_restore_compilers(void);
