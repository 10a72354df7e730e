// Vectors and matrices between the host and the device. A vector is a matrix of one row.
#include "arguments.h"

#include <string.h>

accblasStatus_t accblasSetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb) {
  REQUIRE(rows >= 0 && columns >= 0 && elementSize > 0 && lda > 0 && ldb > 0);
  DONE_IF(rows == 0 || columns == 0);
  REQUIRE(columns == 1 || (lda >= rows && ldb >= rows));
  REQUIRE_OR(ACCBLAS_STATUS_MAPPING_ERROR, A && B);
  size_t bytes = (size_t)rows * (size_t)elementSize, runs = (size_t)columns;
  if (lda == rows && ldb == rows) {
    bytes *= runs;
    runs = 1;
  }
  for (size_t j = 0; j < runs; j++)
    memmove((char *)B + j * (size_t)ldb * (size_t)elementSize,
            (const char *)A + j * (size_t)lda * (size_t)elementSize, bytes);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasGetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb) {
  return accblasSetMatrix(rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasSetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream) {
  (void)stream;
  return accblasSetMatrix(rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasSetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy) {
  return accblasSetMatrix(1, n, elementSize, x, incx, y, incy);
}

accblasStatus_t accblasSetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream) {
  return accblasSetMatrixAsync(1, n, elementSize, x, incx, y, incy, stream);
}

accblasStatus_t accblasGetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream) {
  (void)stream;
  return accblasGetMatrix(rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasGetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy) {
  return accblasGetMatrix(1, n, elementSize, x, incx, y, incy);
}

accblasStatus_t accblasGetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream) {
  return accblasGetMatrixAsync(1, n, elementSize, x, incx, y, incy, stream);
}
