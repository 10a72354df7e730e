#include "rows.h"

// A counting sort. Each row's count starts two places on, and placing its cells moves it back.
accError_t rows_make(const Sparse *matrix, Rows *rows) {
  EXPECT(matrix_is_sound(matrix));
  rows->starts = calloc((size_t)matrix->rows + 2, sizeof *rows->starts);
  rows->cells = calloc((size_t)matrix->count + 1, sizeof *rows->cells);
  EXPECT_MEMORY(rows->starts && rows->cells);
  EACH_ENTRY (entry, matrix) rows->starts[entry.row + 2]++;
  for (int64_t row = 0; row < matrix->rows; row++) rows->starts[row + 2] += rows->starts[row + 1];
  EACH_ENTRY (entry, matrix)
    rows->cells[rows->starts[entry.row + 1]++] = (Cell){entry.column, entry.place};
  return accSuccess;
}
