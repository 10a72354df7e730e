// The backends, as one table for acc-cc and for verification. Code asks a backend's row what it
// needs to know, and never compares the backend with a name, so that a new backend is a new row.
#pragma once

#include <glib.h>
#include <stdbool.h>

// In the order that verification builds them.
typedef enum { BACKEND_CUDA, BACKEND_CPU, BACKEND_COUNT } Backend;

// The program that acc-cc hands kernel sources to.
typedef enum { KERNELS_BY_NVCC, KERNELS_BY_HOST_COMPILER } KernelCompiler;

typedef struct {
  const char *name;  // As in --backend=NAME, acc::NAME and libacc_blas_NAME.so.
  const char *title; // As in "the CPU backend".
  const char *macro; // Defined while a source is compiled for it.
  KernelCompiler kernel_compiler;
  // Whether builds see the real CUDA toolkit. The others get its stand-in, and CUDA is hidden.
  bool uses_toolkit;
  // Whether its programs need hardware that a machine may lack.
  bool needs_gpu;
  // Every process that works with the backend loads this library.
  const char *runtime_library;
} BackendRow;

const BackendRow *backend_row(Backend backend);
// Returns false if no backend has this name.
bool backend_find(const char *name, Backend *backend);
// "cpu or cuda", for messages. The caller frees it.
char *backend_list_names(void);
