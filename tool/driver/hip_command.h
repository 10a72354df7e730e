// The HIP backend's part in a command that is written in the host compiler's words. hipcc compiles
// the kernel sources, and links only what the host compiler cannot.
#pragma once

#include "locate/rocm.h"

#define HIP_ARCH_VARIABLE "ACC_HIP_ARCH"
// In a link's words: it has objects of kernel sources, which do not exist yet.
#define HIP_LINK_OPTION "-DACC_LINKS_KERNELS"

// Fails if HIP_ARCH_VARIABLE is not a list of GPUs.
bool hip_command_check_targets(GError **error);
// For any compilation, and for any link.
void hip_command_add_headers(const Rocm *rocm, GStrvBuilder *command);
void hip_command_add_libraries(const Rocm *rocm, GStrvBuilder *command);

// Whether the link has device code still to be linked, or clang's calls of OpenMP.
bool hip_command_needs_own_link(const char *const *words);
// Starts a command with hipcc and its options.
void hip_command_start(const Rocm *rocm, const char *const *words, bool compiles,
                       GStrvBuilder *command);
