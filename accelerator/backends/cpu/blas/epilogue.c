// An epilogue's value is a set of steps, one a bit.
#include "epilogue.h"

#include "work.h"

#include <math.h>
#include <stdlib.h>

enum {
  RELU = ACCBLASLT_EPILOGUE_RELU,
  ADD_BIAS = ACCBLASLT_EPILOGUE_BIAS,
  GELU = ACCBLASLT_EPILOGUE_GELU,
  AUX = ACCBLASLT_EPILOGUE_GELU_AUX & ~GELU,
  GELU_SLOPE = ACCBLASLT_EPILOGUE_DGELU & ~AUX,
  SUM_D = ACCBLASLT_EPILOGUE_DGELU_BGRAD & ~ACCBLASLT_EPILOGUE_DGELU,
  SUM_A = ACCBLASLT_EPILOGUE_BGRADA,
  SUM_B = ACCBLASLT_EPILOGUE_BGRADB,
};

bool epilogue_is_known(accblasLtEpilogue_t kind) {
  switch (kind) {
  case ACCBLASLT_EPILOGUE_DEFAULT:
  case ACCBLASLT_EPILOGUE_RELU:
  case ACCBLASLT_EPILOGUE_BIAS:
  case ACCBLASLT_EPILOGUE_RELU_BIAS:
  case ACCBLASLT_EPILOGUE_GELU:
  case ACCBLASLT_EPILOGUE_GELU_BIAS:
  case ACCBLASLT_EPILOGUE_GELU_AUX:
  case ACCBLASLT_EPILOGUE_GELU_AUX_BIAS:
  case ACCBLASLT_EPILOGUE_DGELU:
  case ACCBLASLT_EPILOGUE_DGELU_BGRAD:
  case ACCBLASLT_EPILOGUE_BGRADA:
  case ACCBLASLT_EPILOGUE_BGRADB: return true;
  }
  return false;
}

bool epilogue_uses_bias(accblasLtEpilogue_t kind) {
  return kind & (ADD_BIAS | SUM_D | SUM_A | SUM_B);
}
bool epilogue_uses_aux(accblasLtEpilogue_t kind) { return kind & AUX; }

// GELU(x) = x (1 + tanh(u)) / 2, with u = sqrt(2 / pi) (x + 0.044715 x^3).
static const double root = 0.7978845608028654, cubic = 0.044715;

static double gelu(double x) { return x * (1 + tanh(root * (x + cubic * x * x * x))) / 2; }

static double gelu_slope(double x) {
  double t = tanh(root * (x + cubic * x * x * x));
  return (1 + t) / 2 + x * (1 - t * t) * root * (1 + 3 * cubic * x * x) / 2;
}

accError_t epilogue_begin(EpilogueState *state) {
  const Epilogue *epilogue = &state->epilogue;
  EXPECT(!epilogue_uses_bias(epilogue->kind) || epilogue->bias.data);
  EXPECT(!epilogue_uses_aux(epilogue->kind) || epilogue->aux.data);
  EXPECT(!(epilogue->kind & (SUM_A | SUM_B)) || (state->a.data && state->b.data));
  size_t longest = (size_t)(state->m > state->n ? state->m : state->n);
  state->bias = calloc(2 * longest, sizeof(double));
  REQUIRE_OR(accErrorMemoryAllocation, state->bias);
  state->line = state->bias + longest;
  if (epilogue->kind & ADD_BIAS) elements_load(epilogue->bias, state->m, state->bias);
  return accSuccess;
}

void epilogue_apply(EpilogueState *state, int64_t j, double *column) {
  const Epilogue *epilogue = &state->epilogue;
  unsigned steps = epilogue->kind;
  int m = state->m;
  if (steps & ADD_BIAS)
    for (int i = 0; i < m; i++) column[i] += state->bias[i];
  if (steps & RELU)
    for (int i = 0; i < m; i++) column[i] = column[i] < 0 ? 0 : column[i];
  if (steps & GELU) {
    if (steps & AUX) elements_store(matrix_column(epilogue->aux, j), m, column);
    for (int i = 0; i < m; i++) column[i] = gelu(column[i]);
  }
  if (steps & GELU_SLOPE) {
    elements_load(matrix_column(epilogue->aux, j), m, state->line);
    for (int i = 0; i < m; i++) column[i] *= gelu_slope(state->line[i]);
  }
  if (steps & SUM_D)
    for (int i = 0; i < m; i++) state->bias[i] += column[i];
}

static void sum_rows(Matrix matrix, int rows, int columns, EpilogueState *state) {
  for (int j = 0; j < columns; j++) {
    elements_load(matrix_column(matrix, j), rows, state->line);
    for (int i = 0; i < rows; i++) state->bias[i] += state->line[i];
  }
}

void epilogue_end(EpilogueState *state) {
  unsigned steps = state->epilogue.kind;
  if (steps & SUM_A) sum_rows(state->a, state->m, state->k, state);
  if (steps & SUM_B) sum_rows(matrix_transposed(state->b), state->n, state->k, state);
  if (steps & (SUM_D | SUM_A | SUM_B))
    elements_store(state->epilogue.bias, steps & SUM_B ? state->n : state->m, state->bias);
  free(state->bias);
}
