// The entries of a matrix of any format, grouped by rows, for routines that work row by row.
#pragma once

#include "matrix.h"

typedef struct {
  int64_t column, place;
} Cell;

typedef struct {
  int64_t *starts; // Of each row's cells, and then their end.
  Cell *cells;     // Within a row, in the order in which they are stored.
} Rows;

// Also checks that the matrix is sound.
accError_t rows_make(const Sparse *matrix, Rows *rows);

static inline void rows_free(Rows *rows) {
  free(rows->starts);
  free(rows->cells);
}
#define SCRATCH_ROWS __attribute__((cleanup(rows_free))) Rows

// NOLINTBEGIN(bugprone-macro-parentheses): `cell` is a name
#define EACH_CELL(cell, rows, row)                                                                 \
  for (const Cell *cell = (rows)->cells + (rows)->starts[row];                                     \
       cell < (rows)->cells + (rows)->starts[(row) + 1]; cell++)
// NOLINTEND(bugprone-macro-parentheses)
