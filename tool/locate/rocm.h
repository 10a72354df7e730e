// Finds ROCm, which only the HIP backend needs.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  char *hipcc;
  char *root; // NULL if its headers and libraries are in the system's own folders.
} Rocm;

// Takes ACC_HIPCC, else the hipcc in ROCM_PATH, on PATH or in /opt/rocm. Fails if there is none, or
// if ACC_HIPCC is "none".
Rocm *rocm_find(GError **error);
void rocm_free(Rocm *rocm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rocm, rocm_free)

// Whether this user may use an AMD GPU, and has not hidden them all.
bool rocm_has_gpu(void);
