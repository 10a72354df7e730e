// What accblasLtMatmul does to each column of a product before storing it.
#pragma once

#include "matrix.h"

#include <acc/blas_lt.h>

typedef struct {
  accblasLtEpilogue_t kind;
  Vector bias;
  Matrix aux;
} Epilogue;

// An epilogue at work on the product of `a`, which is m by k, and `b`, which is k by n.
typedef struct {
  Epilogue epilogue;
  int m, n, k;
  Matrix a, b;
  double *bias; // The bias, or the sums of its gradient.
  double *line; // Room for a row or column of any operand.
} EpilogueState;

bool epilogue_is_known(accblasLtEpilogue_t kind);
bool epilogue_uses_bias(accblasLtEpilogue_t kind);
bool epilogue_uses_aux(accblasLtEpilogue_t kind);

// The caller sets all of the state but its two arrays. After a success, epilogue_end writes the
// bias gradient, if any, and frees them.
accError_t epilogue_begin(EpilogueState *state);
void epilogue_apply(EpilogueState *state, int64_t j, double *column);
void epilogue_end(EpilogueState *state);
