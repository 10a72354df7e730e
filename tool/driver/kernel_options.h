// The options with which a host compiler treats a kernel source as nvcc would.
#pragma once

#include "locate/toolkit.h"

// How nvcc's -rdc=true appears among the host compiler's options: see nvcc_macros.h.
#define RELOCATABLE_OPTION "-DACC_RELOCATABLE_DEVICE_CODE=1"

// For clang in its CUDA or HIP mode: makes it accept the kernels that nvcc does.
void kernel_options_add_for_clang(GStrvBuilder *command);

// For the fiber engine. The first options go before the build's own, `words`, which can then
// override them. The last go after.
void kernel_options_add_first(const char *compiler, const char *const *words,
                              GStrvBuilder *command);
void kernel_options_add_last(GStrvBuilder *command);
// Whether one of the build's own options stays in a command for the CPU.
bool kernel_options_allow(const char *option, bool compiles_kernels);
// Whether the option could change a kernel's results, as -ffast-math does. nvcc keeps such options
// from device code. They matter in a link too, where they add code that makes the whole process
// flush subnormal numbers to zero.
bool kernel_options_loosen_math(const char *option);
// Whether the last -std among the words is one before C++17.
bool kernel_options_ask_for_older_standard(const char *const *words);
// Leads to Thrust, and chooses its host back end. `toolkit` may be NULL.
void kernel_options_add_thrust(const Toolkit *toolkit, bool has_cxx17, GStrvBuilder *command);
