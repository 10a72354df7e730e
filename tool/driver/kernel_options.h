// The options with which a host compiler treats a kernel source as nvcc would.
#pragma once

#include "locate/toolkit.h"

// The first go before the build's own options, `words`, which can then override them.
void kernel_options_add_first(const char *compiler, const char *const *words,
                              GStrvBuilder *command);
void kernel_options_add_last(GStrvBuilder *command);
// Whether one of the build's own options stays in a command for the CPU.
bool kernel_options_allow(const char *option, bool compiles_kernels);
// Whether the option, which nvcc keeps from device code, would change a kernel's results: when it
// is compiled, or by linking code that has the whole process flush subnormal numbers to zero.
bool kernel_options_loosen_math(const char *option);
// Whether the last -std among the words is one before C++17.
bool kernel_options_ask_for_older_standard(const char *const *words);
// Leads to Thrust, and chooses its host back end. `toolkit` may be NULL.
void kernel_options_add_thrust(const Toolkit *toolkit, bool has_cxx17, GStrvBuilder *command);
