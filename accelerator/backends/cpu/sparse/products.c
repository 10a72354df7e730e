// Products of two dense matrices and a sparse one: SpMV, SpMM and SDDMM.
#include "dense.h"
#include "matrix.h"

typedef struct {
  Scale alpha, beta;
  Sparse sparse;
  Dense left, right; // SpMM has the operand and the result, and SDDMM its two operands.
} Call;

// C's columns are taken a few at a time, so that the sums need little room.
enum { PANEL = 16 };

static void multiply_panel(const Call *call, const Sparse *A, const Dense *B, const Dense *C,
                           int64_t first, Number *sums) {
  int64_t width = C->columns - first < PANEL ? C->columns - first : PANEL;
  Number alpha = scale_value(&call->alpha), beta = scale_value(&call->beta);
  memset(sums, 0, (size_t)(C->rows * width) * sizeof *sums);
  EACH_ENTRY (entry, A) {
    Number a = matrix_get(A, entry.place);
    for (int64_t j = 0; j < width; j++)
      sums[entry.row * width + j] += times(a, dense_get(B, entry.column, first + j));
  }
  for (int64_t i = 0; i < C->rows; i++)
    for (int64_t j = 0; j < width; j++)
      values_update(C->values, dense_place(C, i, first + j), times(alpha, sums[i * width + j]),
                    beta);
}

static accError_t run_multiply(const void *record) {
  const Call *call = record;
  int64_t width = call->right.columns < PANEL ? call->right.columns : PANEL;
  SCRATCH Number *sums = malloc((size_t)(call->right.rows * width + 1) * sizeof *sums);
  EXPECT_MEMORY(sums);
  for (int index = 0; index < call->right.batch_count; index++) {
    Sparse A = matrix_in_batch(call->sparse, index);
    Dense B = dense_in_batch(call->left, index), C = dense_in_batch(call->right, index);
    EXPECT(matrix_is_sound(&A));
    for (int64_t first = 0; first < C.columns; first += PANEL)
      multiply_panel(call, &A, &B, &C, first, sums);
  }
  return accSuccess;
}

static accError_t run_sample(const void *record) {
  const Call *call = record;
  Number alpha = scale_value(&call->alpha), beta = scale_value(&call->beta);
  for (int index = 0; index < call->sparse.batch_count; index++) {
    Dense A = dense_in_batch(call->left, index), B = dense_in_batch(call->right, index);
    Sparse C = matrix_in_batch(call->sparse, index);
    EXPECT(matrix_is_sound(&C));
    EACH_ENTRY (entry, &C) {
      Number sum = 0;
      for (int64_t k = 0; k < A.columns; k++)
        sum += times(dense_get(&A, entry.row, k), dense_get(&B, k, entry.column));
      values_update(C.values, entry.place, times(alpha, sum), beta);
    }
  }
  return accSuccess;
}

static bool fits_batch(int count, int of_result) { return count == 1 || count == of_result; }

static accsparseStatus_t submit(accsparseHandle_t handle, accError_t (*work)(const void *),
                                Call call, const void *alpha, const void *beta,
                                accDataType compute) {
  REQUIRE(alpha && beta && matrix_has_data(&call.sparse) && dense_has_data(&call.left) &&
          dense_has_data(&call.right));
  call.alpha = scale_make(handle, compute, alpha);
  call.beta = scale_make(handle, compute, beta);
  return SUBMIT(handle, work, call);
}

static accsparseStatus_t multiply(accsparseHandle_t handle, const void *alpha, Sparse A, Dense B,
                                  const void *beta, Dense C, accDataType compute) {
  REQUIRE(A.rows == C.rows && A.columns == B.rows && B.columns == C.columns);
  REQUIRE(fits_batch(A.batch_count, C.batch_count) && fits_batch(B.batch_count, C.batch_count));
  REQUIRE_SUPPORT(types_agree(A.values.type, C.values.type, compute) &&
                  types_agree(B.values.type, C.values.type, compute));
  return submit(handle, run_multiply, (Call){.sparse = A, .left = B, .right = C}, alpha, beta,
                compute);
}

accsparseStatus_t accsparseSpMV(accsparseHandle_t handle, accsparseOperation_t opA,
                                const void *alpha, accsparseConstSpMatDescr_t A,
                                accsparseConstDnVecDescr_t x, const void *beta,
                                accsparseDnVecDescr_t y, accDataType computeType,
                                accsparseSpMVAlg_t algorithm, void *buffer) {
  (void)algorithm, (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && A && x && y);
  return multiply(handle, alpha, matrix_after(A, opA), dense_of_vector(x), beta, dense_of_vector(y),
                  computeType);
}

accsparseStatus_t accsparseSpMM(accsparseHandle_t handle, accsparseOperation_t opA,
                                accsparseOperation_t opB, const void *alpha,
                                accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B,
                                const void *beta, accsparseDnMatDescr_t C, accDataType computeType,
                                accsparseSpMMAlg_t algorithm, void *buffer) {
  (void)algorithm, (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && is_operation(opB) && A && B && C);
  return multiply(handle, alpha, matrix_after(A, opA), dense_of(B, opB), beta, dense_plain(C),
                  computeType);
}

accsparseStatus_t accsparseSDDMM(accsparseHandle_t handle, accsparseOperation_t opA,
                                 accsparseOperation_t opB, const void *alpha,
                                 accsparseConstDnMatDescr_t A, accsparseConstDnMatDescr_t B,
                                 const void *beta, accsparseSpMatDescr_t C, accDataType computeType,
                                 accsparseSDDMMAlg_t algorithm, void *buffer) {
  (void)algorithm, (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opA) && is_operation(opB) && A && B && C);
  Call call = {.sparse = *C, .left = dense_of(A, opA), .right = dense_of(B, opB)};
  REQUIRE(call.left.rows == C->rows && call.left.columns == call.right.rows &&
          call.right.columns == C->columns);
  REQUIRE(fits_batch(A->batch_count, C->batch_count) && fits_batch(B->batch_count, C->batch_count));
  REQUIRE_SUPPORT(A->values.type == B->values.type &&
                  types_agree(A->values.type, C->values.type, computeType));
  return submit(handle, run_sample, call, alpha, beta, computeType);
}

// ---- Preparing, which here has nothing to do ----

accsparseStatus_t accsparseSpMV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, const void *beta,
                                           accsparseDnVecDescr_t y, accDataType computeType,
                                           accsparseSpMVAlg_t algorithm, size_t *bytes) {
  (void)opA, (void)alpha, (void)A, (void)x, (void)beta, (void)y, (void)computeType, (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSpMV_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                           const void *alpha, accsparseConstSpMatDescr_t A,
                                           accsparseConstDnVecDescr_t x, const void *beta,
                                           accsparseDnVecDescr_t y, accDataType computeType,
                                           accsparseSpMVAlg_t algorithm, void *buffer) {
  (void)opA, (void)alpha, (void)A, (void)x, (void)beta, (void)y, (void)computeType, (void)algorithm,
      (void)buffer;
  return handle ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_NOT_INITIALIZED;
}

accsparseStatus_t accsparseSpMM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, const void *beta,
                                           accsparseDnMatDescr_t C, accDataType computeType,
                                           accsparseSpMMAlg_t algorithm, size_t *bytes) {
  (void)opA, (void)opB, (void)alpha, (void)A, (void)B, (void)beta, (void)C, (void)computeType,
      (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSpMM_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                           accsparseOperation_t opB, const void *alpha,
                                           accsparseConstSpMatDescr_t A,
                                           accsparseConstDnMatDescr_t B, const void *beta,
                                           accsparseDnMatDescr_t C, accDataType computeType,
                                           accsparseSpMMAlg_t algorithm, void *buffer) {
  (void)opA, (void)opB, (void)alpha, (void)A, (void)B, (void)beta, (void)C, (void)computeType,
      (void)algorithm, (void)buffer;
  return handle ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_NOT_INITIALIZED;
}

accsparseStatus_t accsparseSDDMM_bufferSize(accsparseHandle_t handle, accsparseOperation_t opA,
                                            accsparseOperation_t opB, const void *alpha,
                                            accsparseConstDnMatDescr_t A,
                                            accsparseConstDnMatDescr_t B, const void *beta,
                                            accsparseSpMatDescr_t C, accDataType computeType,
                                            accsparseSDDMMAlg_t algorithm, size_t *bytes) {
  (void)opA, (void)opB, (void)alpha, (void)A, (void)B, (void)beta, (void)C, (void)computeType,
      (void)algorithm;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSDDMM_preprocess(accsparseHandle_t handle, accsparseOperation_t opA,
                                            accsparseOperation_t opB, const void *alpha,
                                            accsparseConstDnMatDescr_t A,
                                            accsparseConstDnMatDescr_t B, const void *beta,
                                            accsparseSpMatDescr_t C, accDataType computeType,
                                            accsparseSDDMMAlg_t algorithm, void *buffer) {
  (void)opA, (void)opB, (void)alpha, (void)A, (void)B, (void)beta, (void)C, (void)computeType,
      (void)algorithm, (void)buffer;
  return handle ? ACCSPARSE_STATUS_SUCCESS : ACCSPARSE_STATUS_NOT_INITIALIZED;
}
