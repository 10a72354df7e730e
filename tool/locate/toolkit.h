// Finds the CUDA toolkit, which is optional for everything but the CUDA backend.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  char *root;    // As clang's --cuda-path takes it.
  char *include; // The real path of the folder that holds cuda_runtime.h.
  char *nvcc;    // NULL where only the headers are installed.
} Toolkit;

// Looks in `requested` (--cuda-path), else in ACC_CUDA_PATH, else in CUDA_HOME, CUDA_PATH, beside
// the nvcc on PATH and in /usr/local/cuda. Sets `*toolkit` to NULL if there is none, or if
// ACC_CUDA_PATH is "none". Fails only if a folder that was asked for by name holds no toolkit.
bool toolkit_find(const char *requested, Toolkit **toolkit, GError **error);
void toolkit_free(Toolkit *toolkit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Toolkit, toolkit_free)
