// If alpha or beta is NaN, every result must be NaN. Some CBLAS libraries treat such a factor as
// zero, and others skip the terms that multiply it by a zero. So the routines test for this case
// and write the NaNs themselves.
#pragma once

#include "scalar.h"

static inline bool is_nan(Number x) { return isnan(magnitude(x)); }

static inline void set_nan(Number *x) {
  *x = BY_FIELD(NAN, __builtin_complex((Real)NAN, (Real)NAN));
}

// In a vector the order does not matter, so neither does the step's sign.
static inline void set_vector_nan(int n, Scalar *x, int64_t step) {
  for (int i = 0; i < n; i++) set_nan((Number *)x + i * (step < 0 ? -step : step));
}

static inline void set_matrix_nan(int m, int n, Scalar *A, int lda) {
  for (int j = 0; j < n; j++) set_vector_nan(m, (Scalar *)column_of(A, lda, j), 1);
}

static inline void set_triangle_nan(accblasFillMode_t uplo, bool hermitian, int n, Scalar *A,
                                    int lda) {
  for (int j = 0; j < n; j++) {
    Number *column = column_of(A, lda, j);
    int first = uplo == ACCBLAS_FILL_MODE_LOWER ? j : 0;
    int end = uplo == ACCBLAS_FILL_MODE_LOWER ? n : j + 1;
    set_vector_nan(end - first, (Scalar *)(column + first), 1);
    if (hermitian) column[j] = NAN; // With no imaginary part.
  }
}
