#include "rows.h"

// A counting sort. Row r is counted in starts[r + 2], so the running sums leave its start in
// starts[r + 1]. Placing its cells advances that to its end, which is the start of row r + 1.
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
