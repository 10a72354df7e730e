// The kernels that the benchmark runs three ways. Each reads `in` and writes `out`; its threads
// form a square of side `n` in blocks of TILE x TILE, or a row of `n` in blocks of BLOCK.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  SAXPY,
  STENCIL,
  TREE,
  SHUFFLE,
  MATMUL,
  HISTOGRAM,
  COMPUTE,
  ROWS,
  PERMUTE,
  EMPTY,
  KERNELS
} Kernel;
enum { BLOCK = 256, TILE = 16, BINS = 256, COMPUTE_STEPS = 200 };

typedef struct {
  Kernel kernel;
  const char *name;
  int n, square;
  long inputs, outputs; // In 4-byte elements.
  float *in, *out;
} Case;

// Each returns when the kernel has finished.
void run_acc(const Case *job);
void run_openmp(const Case *job);
void run_pocl(const Case *job);

// PoCL works in place on the case's arrays between these two calls. It exits if PoCL is missing.
void open_pocl(const Case *job);
void close_pocl(void);

#ifdef __cplusplus
}
#endif
