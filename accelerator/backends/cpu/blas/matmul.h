// D = epilogue(alpha A B + beta C) for elements of any supported types: the engine of both GemmEx
// and accblasLtMatmul.
#pragma once

#include "epilogue.h"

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
// For real types, as part of a Work. The shape and the types have been checked.
accError_t matmul_run(const Matmul *matmul);
