// acc-cc in the part of nvcc. `command` is from nvcc_command_parse.
#pragma once

#include "database/nvcc_command.h"
#include "driver/driver.h"

// Puts the command as commands in the host compiler's words, for a backend with no nvcc.
bool nvcc_translate(const Driver *driver, const GArray *command, Steps *steps, GError **error);

// Hands `words`, which `command` was read from, to the real nvcc: to `named` if that is one, or
// else to the toolkit's.
bool nvcc_on_cuda(const Driver *driver, const char *named, const char *const *words,
                  const GArray *command, Steps *steps, GError **error);
