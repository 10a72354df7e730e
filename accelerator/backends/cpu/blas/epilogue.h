// What accblasLtMatmul does to each column of a product before storing it.
#pragma once

#include "matmul.h"

typedef struct {
  double *bias; // The bias, or the sums of its gradient.
  double *line; // Room for a row or column of any operand.
} EpilogueState;

bool epilogue_is_known(accblasLtEpilogue_t kind);
bool epilogue_uses_bias(accblasLtEpilogue_t kind);
bool epilogue_uses_aux(accblasLtEpilogue_t kind);

// After a success, epilogue_end writes the bias gradient, if any, and frees the state.
accblasStatus_t epilogue_begin(const Matmul *matmul, EpilogueState *state);
void epilogue_apply(const Matmul *matmul, EpilogueState *state, int64_t j, double *column);
void epilogue_end(const Matmul *matmul, EpilogueState *state);
