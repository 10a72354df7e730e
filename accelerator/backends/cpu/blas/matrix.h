// Matrices of elements whose type is known only at run time.
#pragma once

#include "operands/elements.h"

#include <string.h>

// A matrix as the product sees it, after any transposition. `ld` is the distance between its
// columns, or between its rows if it is stored `by_rows`.
typedef struct {
  accDataType type;
  void *data;
  int64_t ld;
  bool by_rows;
} Matrix;

static inline Vector matrix_column(Matrix matrix, int64_t j) {
  return (Vector){matrix.type,
                  element_at(matrix.type, matrix.data, matrix.by_rows ? j : j * matrix.ld),
                  matrix.by_rows ? matrix.ld : 1};
}

static inline Matrix matrix_transposed(Matrix matrix) {
  matrix.by_rows = !matrix.by_rows;
  return matrix;
}

// For two that have one type and are stored by columns.
static inline void matrix_copy(Matrix to, Matrix from, int rows, int columns) {
  for (int j = 0; j < columns; j++)
    memmove(matrix_column(to, j).data, matrix_column(from, j).data,
            (size_t)rows * (size_t)element_size(to.type));
}
