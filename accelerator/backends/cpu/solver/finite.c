#include "finite.h"

#include <math.h>

bool matrix_is_finite(Matrix matrix, accblasFillMode_t uplo) {
  accDataType real = real_type_of(matrix.type);
  int64_t parts = element_is_complex(matrix.type) ? 2 : 1;
  for (int64_t j = 0; j < matrix.columns; j++) {
    int64_t first = uplo == ACCBLAS_FILL_MODE_LOWER ? j : 0,
            end = uplo == ACCBLAS_FILL_MODE_UPPER ? j + 1 : matrix.rows;
    for (int64_t i = first * parts; i < end * parts; i++)
      if (!isfinite(element_load(real, element_at(real, matrix.data, j * matrix.ld * parts + i))))
        return false;
  }
  return true;
}

int spectrum_give_up(Matrix values) {
  for (int64_t i = 0; i < values.rows; i++)
    elements_store((Vector){values.type, element_at(values.type, values.data, i), 1}, 1,
                   &(double){NAN});
  return 1;
}
