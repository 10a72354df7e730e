// The HIP backend's part in a command that is written in the host compiler's words. hipcc compiles
// the kernel sources, and links only what the host compiler cannot.
#pragma once

#include "locate/rocm.h"

#define HIP_ARCH_VARIABLE "ACC_HIP_ARCH"

// Fails if HIP_ARCH_VARIABLE is not a list of GPUs.
bool hip_command_check_targets(GError **error);
// For any compilation, and for any link.
void hip_command_add_headers(const Rocm *rocm, GStrvBuilder *command);
void hip_command_add_libraries(const Rocm *rocm, GStrvBuilder *command);

// Whether hipcc must do the link: it has relocatable device code, or clang's calls of OpenMP.
// `has_unbuilt_objects` says that earlier steps have yet to make some of its inputs.
bool hip_command_needs_own_link(const char *const *words, bool has_unbuilt_objects);
// Starts a command with hipcc and its options.
void hip_command_start(const Rocm *rocm, const char *const *words, bool compiles,
                       GStrvBuilder *command);
