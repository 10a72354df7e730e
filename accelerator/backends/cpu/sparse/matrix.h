// Sparse matrices, and a walk over the entries of any format.
#pragma once

#include "arrays.h"

typedef struct accsparseSpMatDescr_ {
  accsparseFormat_t format;
  int64_t rows, columns, count;
  // CSR has the rows' offsets and the entries' columns, and CSC the reverse. COO has the entries'
  // rows and their columns.
  Indices outer, inner;
  Values values; // With no data, only the pattern is used.
  accsparseFillMode_t fill_mode;
  accsparseDiagType_t diagonal;
  int batch_count;
  int64_t outer_stride, entry_stride;
  // What matrix_after has done to it. The sizes above are already swapped.
  bool is_transposed, is_conjugate;
} Sparse;

// The older routines' description of a matrix.
struct accsparseMatDescr_ {
  accsparseMatrixType_t type;
  accsparseFillMode_t fill_mode;
  accsparseDiagType_t diagonal;
  accsparseIndexBase_t base;
};

accsparseStatus_t matrix_check_description(accsparseMatDescr_t description);

Sparse matrix_of_arrays(int rows, int columns, int count, const int *offsets, const int *indices,
                        accsparseIndexBase_t base, Values values);
Sparse matrix_after(const Sparse *matrix, accsparseOperation_t op);
Sparse matrix_in_batch(Sparse matrix, int index);

// Whether the sizes are not negative, and the pointers that they need are given.
bool matrix_has_pattern(const Sparse *matrix);
static inline bool matrix_has_data(const Sparse *matrix) {
  return matrix_has_pattern(matrix) && (matrix->values.data || !matrix->count);
}

// Whether all offsets and indices are in range. It reads device memory, so only a work may call it,
// and each must do so before it walks over the entries.
bool matrix_is_sound(const Sparse *matrix);

// Whether `outer` tells the entries' columns, and not their rows.
static inline bool matrix_is_by_columns(const Sparse *matrix) {
  return (matrix->format == ACCSPARSE_FORMAT_CSC) != matrix->is_transposed;
}

// Whether `outer` has the rows' offsets. A matrix with no entries may lack the array.
static inline bool matrix_has_row_offsets(const Sparse *matrix) {
  return matrix->count && matrix->format != ACCSPARSE_FORMAT_COO && !matrix_is_by_columns(matrix);
}

static inline Number matrix_get(const Sparse *matrix, int64_t place) {
  Number value = values_get(matrix->values, place);
  return matrix->is_conjugate ? conj(value) : value;
}

typedef struct {
  int64_t row, column;
  int64_t place; // Among the values.
  int64_t outer;
} Entry;

static inline bool matrix_read_entry(const Sparse *matrix, Entry *entry) {
  if (entry->place == matrix->count) return false;
  if (matrix->format == ACCSPARSE_FORMAT_COO)
    entry->outer = indices_get(matrix->outer, entry->place);
  else
    while (indices_get(matrix->outer, entry->outer + 1) <= entry->place) entry->outer++;
  int64_t inner = indices_get(matrix->inner, entry->place);
  entry->row = matrix_is_by_columns(matrix) ? inner : entry->outer;
  entry->column = matrix_is_by_columns(matrix) ? entry->outer : inner;
  return true;
}

// In the order in which they are stored.
// NOLINTBEGIN(bugprone-macro-parentheses): `entry` is a name
#define EACH_ENTRY(entry, matrix)                                                                  \
  for (Entry entry = {0}; matrix_read_entry(matrix, &entry); entry.place++)
// NOLINTEND(bugprone-macro-parentheses)
