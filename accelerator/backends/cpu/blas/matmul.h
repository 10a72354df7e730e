// D = epilogue(alpha A B + beta C) for elements of any supported types: the engine of both GemmEx
// and accblasLtMatmul.
#pragma once

#include "elements.h"

#include <acc/blas_lt.h>

// A matrix as the product sees it, after any transposition. One of the steps is 1.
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

typedef struct {
  accblasLtEpilogue_t kind;
  Vector bias;
  Matrix aux;
} Epilogue;

typedef struct {
  int m, n, k;
  accDataType compute; // ACC_R_16F, ACC_R_32F, ACC_R_64F or ACC_R_32I.
  double alpha, beta;
  Matrix a, b, c, d;
  Epilogue epilogue;
} Matmul;

// The data type of a compute type, which old code gives as a data type already. False if unknown.
bool matmul_precision(accblasComputeType_t compute, accDataType *precision);
bool matmul_has_types(accDataType precision, accDataType a, accDataType b, accDataType c);
// For real types. The shape and the types have been checked.
accblasStatus_t matmul_run(const Matmul *matmul);
