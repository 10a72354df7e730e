// Makes a command for GCC or clang build for the backend.
#pragma once

#include "driver/driver.h"

// Adds the step that runs `compiler` on `given`, which hold no options file. On the CPU, a source
// that the command marks as CUDA (.cu, -x cuda) is compiled as a kernel source.
bool host_command_add(const Driver *driver, const char *compiler, const char *const *given,
                      Steps *steps, GError **error);
