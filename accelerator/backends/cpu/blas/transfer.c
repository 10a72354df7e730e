// Vectors and matrices between the host and the device. A vector is a matrix of one row.
#include "arguments.h"

// `stream` is NULL for the forms that wait.
static accblasStatus_t transfer(enum accMemcpyKind kind, const accStream_t *stream, int rows,
                                int columns, int element_size, const void *A, int lda, void *B,
                                int ldb) {
  REQUIRE(rows >= 0 && columns >= 0 && element_size > 0 && lda > 0 && ldb > 0);
  DONE_IF(rows == 0 || columns == 0);
  REQUIRE(columns == 1 || (lda >= rows && ldb >= rows));
  REQUIRE_OR(ACCBLAS_STATUS_MAPPING_ERROR, A && B);
  size_t size = (size_t)element_size, bytes = (size_t)rows * size, runs = (size_t)columns;
  if (lda == rows && ldb == rows) {
    bytes *= runs;
    runs = 1;
  }
  size_t to_pitch = (size_t)ldb * size, from_pitch = (size_t)lda * size;
  accError_t error = stream
                         ? accMemcpy2DAsync(B, to_pitch, A, from_pitch, bytes, runs, kind, *stream)
                         : accMemcpy2D(B, to_pitch, A, from_pitch, bytes, runs, kind);
  return error == accSuccess ? ACCBLAS_STATUS_SUCCESS : ACCBLAS_STATUS_MAPPING_ERROR;
}

accblasStatus_t accblasSetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb) {
  return transfer(accMemcpyHostToDevice, NULL, rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasSetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy) {
  return accblasSetMatrix(1, n, elementSize, x, incx, y, incy);
}

accblasStatus_t accblasSetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream) {
  return transfer(accMemcpyHostToDevice, &stream, rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasSetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream) {
  return accblasSetMatrixAsync(1, n, elementSize, x, incx, y, incy, stream);
}

accblasStatus_t accblasGetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb) {
  return transfer(accMemcpyDeviceToHost, NULL, rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasGetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy) {
  return accblasGetMatrix(1, n, elementSize, x, incx, y, incy);
}

accblasStatus_t accblasGetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream) {
  return transfer(accMemcpyDeviceToHost, &stream, rows, columns, elementSize, A, lda, B, ldb);
}

accblasStatus_t accblasGetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream) {
  return accblasGetMatrixAsync(1, n, elementSize, x, incx, y, incy, stream);
}
