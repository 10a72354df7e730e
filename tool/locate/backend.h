// The backends, as one table for acc-cc and for verification. Code asks a backend's row what it
// needs to know, and never compares the backend with a name, so that a new backend is a new row.
#pragma once

#include <glib.h>
#include <stdbool.h>

// In the order that verification builds them.
typedef enum { BACKEND_CUDA, BACKEND_CPU, BACKEND_HIP, BACKEND_COUNT } Backend;

// A bit for each Backend.
typedef unsigned BackendSet;
enum { DEFAULT_BACKENDS = 1U << BACKEND_CUDA | 1U << BACKEND_CPU };

// The program that acc-cc hands kernel sources to.
typedef enum { KERNELS_BY_NVCC, KERNELS_BY_HOST_COMPILER, KERNELS_BY_HIPCC } KernelCompiler;

typedef struct {
  const char *name;  // As in --backend=NAME, acc::NAME and libacc_blas_NAME.so.
  const char *title; // As in "the CPU backend".
  const char *macro; // Defined while a source is compiled for it.
  KernelCompiler kernel_compiler;
  // Whether builds see the real CUDA toolkit. The others get its stand-in, and CUDA is hidden.
  bool uses_toolkit;
  // Every process that works with the backend loads this library.
  const char *runtime_library;
  // The compute capability that its device reports, such as 80. 0 if each GPU reports its own.
  unsigned arch;
} BackendRow;

const BackendRow *backend_row(Backend backend);
// Returns false if no backend has this name.
bool backend_find(const char *name, Backend *backend);
// "cpu, cuda or hip", for messages. The caller frees it.
char *backend_list_names(void);

// Adds the backends in `list`, such as "cuda,hip", to `set`.
bool backend_set_parse(const char *list, BackendSet *set, GError **error);
static inline bool backend_set_has(BackendSet set, Backend backend) { return set >> backend & 1; }
