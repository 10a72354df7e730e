// accblasLtMatmul refuses pointers that are left in a descriptor from another epilogue.
// Libraries: blas
// HIP: missing
#include "check.h"

#include <acc/blas_lt.h>

enum { SIZE = 16, CELLS = SIZE * SIZE };

static accblasLtHandle_t handle;
static float *operand, *result, *bias, *aux;

static accblasStatus_t multiply(accblasLtEpilogue_t epilogue, float *bias_data, float *aux_data) {
  const float one = 1, zero = 0;
  const int64_t aux_ld = aux_data ? SIZE : 0;
  accblasLtMatrixLayoutOpaque_t layout;
  accblasLtMatmulDescOpaque_t operation;
  CHECK_OK(accblasLtMatrixLayoutInit(&layout, ACC_R_32F, SIZE, SIZE, SIZE));
  CHECK_OK(accblasLtMatmulDescInit(&operation, ACCBLAS_COMPUTE_32F, ACC_R_32F));
#define SET(attribute, value)                                                                      \
  CHECK_OK(accblasLtMatmulDescSetAttribute(&operation, ACCBLASLT_MATMUL_DESC_##attribute,          \
                                           &(value), sizeof(value)))
  SET(EPILOGUE, epilogue);
  SET(BIAS_POINTER, bias_data);
  SET(EPILOGUE_AUX_POINTER, aux_data);
  SET(EPILOGUE_AUX_LD, aux_ld);
  return accblasLtMatmul(handle, &operation, &one, operand, &layout, operand, &layout, &zero,
                         result, &layout, result, &layout, NULL, NULL, 0, NULL);
}

int main(void) {
  require_device();
  CHECK_OK(accblasLtCreate(&handle));
  CHECK_OK(accMalloc((void **)&operand, sizeof(float[4][CELLS])));
  CHECK_OK(accMemset(operand, 0, sizeof(float[4][CELLS])));
  result = operand + CELLS;
  bias = result + CELLS;
  aux = bias + CELLS;
  CHECK_OK(multiply(ACCBLASLT_EPILOGUE_DEFAULT, NULL, NULL));
  CHECK_OK(multiply(ACCBLASLT_EPILOGUE_RELU_BIAS, bias, NULL));
  CHECK_EQ(multiply(ACCBLASLT_EPILOGUE_DEFAULT, bias, NULL), ACCBLAS_STATUS_INVALID_VALUE);
  CHECK_EQ(multiply(ACCBLASLT_EPILOGUE_GELU, bias, NULL), ACCBLAS_STATUS_INVALID_VALUE);
  CHECK_EQ(multiply(ACCBLASLT_EPILOGUE_DGELU, bias, aux), ACCBLAS_STATUS_INVALID_VALUE);
  CHECK_EQ(multiply(ACCBLASLT_EPILOGUE_RELU_BIAS, bias, aux), ACCBLAS_STATUS_NOT_SUPPORTED);
  CHECK_OK(accFree(operand));
  CHECK_OK(accblasLtDestroy(handle));
  return check_status();
}
