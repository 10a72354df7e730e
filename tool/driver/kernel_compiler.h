// Translates a host compiler's command for a kernel source into commands for the kernel compiler.
#pragma once

#include "driver/attempt.h"
#include "driver/driver.h"

// Among a command's words, it asks for a module's object, which has no host code.
#define MODULE_OPTION "-DACC_CPU_MODULE=1"

// Whether a command with this flag makes no object.
bool kernel_compiler_leaves_to_host(const char *flag);

// `words` are the command's arguments, with the backend's but without kernel_options_add_first's.
// Sets `*attempt` to NULL for a command that makes no object, such as one with -E.
bool kernel_compiler_plan(const Driver *driver, const char *compiler, const char *const *words,
                          Steps *steps, Attempt **attempt, GError **error);
