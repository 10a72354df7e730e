// Products that involve one sparse and two dense matrices: SpMV, SpMM and SDDMM.
#include "dense.h"
#include "matrix.h"

typedef struct {
  Scale alpha, beta;
  Sparse sparse;
  Dense left, right; // SpMM has the operand and the result, and SDDMM its two operands.
} Call;

// C's columns are taken a few at a time, so that the sums need little room.
enum { PANEL = 16 };

static int64_t panel_width(const Dense *C, int64_t first) {
  return C->columns - first < PANEL ? C->columns - first : PANEL;
}

// Forced inlining lets the compiler specialise the loops for each call that passes a constant width
// and constant types.
#define SPECIALISED static inline __attribute__((always_inline))

SPECIALISED void multiply_panel(const Call *call, const Sparse *A, const Dense *B, const Dense *C,
                                int64_t first, int64_t width, Number *sums) {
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

static bool all_have_type(const Sparse *A, const Dense *B, const Dense *C, accDataType type) {
  return A->values.type == type && B->values.type == type && C->values.type == type;
}

SPECIALISED void multiply_real_vector(const Call *call, Sparse A, Dense B, Dense C,
                                      accDataType type, Number *sums) {
  A.values.type = B.values.type = C.values.type = type;
  A.is_conjugate = B.is_conjugate = false;
  multiply_panel(call, &A, &B, &C, 0, 1, sums);
}

static accError_t multiply_any(const Call *call, const Sparse *A, const Dense *B, const Dense *C) {
  EXPECT(matrix_is_sound(A));
  SCRATCH Number *sums = calloc((size_t)C->rows + 1, (size_t)panel_width(C, 0) * sizeof *sums);
  EXPECT_MEMORY(sums);
  if (C->columns == 1 && all_have_type(A, B, C, ACC_R_32F))
    multiply_real_vector(call, *A, *B, *C, ACC_R_32F, sums);
  else if (C->columns == 1 && all_have_type(A, B, C, ACC_R_64F))
    multiply_real_vector(call, *A, *B, *C, ACC_R_64F, sums);
  else
    for (int64_t first = 0; first < C->columns; first += PANEL)
      multiply_panel(call, A, B, C, first, panel_width(C, first), sums);
  return accSuccess;
}

// ---- The usual case: compressed rows, and float or double throughout ----

static bool is_usual(const Sparse *A, const Dense *B, const Dense *C) {
  return matrix_has_row_offsets(A) &&
         (all_have_type(A, B, C, ACC_R_32F) || all_have_type(A, B, C, ACC_R_64F));
}

// Checks indices on the way, since a pass for that alone would take nearly as long as the product.
SPECIALISED accError_t multiply_rows(const Call *call, Sparse A, Dense B, Dense C, int64_t first,
                                     int64_t width, accDataType type) {
  double alpha = creal(scale_value(&call->alpha)), beta = creal(scale_value(&call->beta));
  int64_t place = 0;
  EXPECT(indices_get(A.outer, 0) == 0 && indices_get(A.outer, A.rows) == A.count);
  for (int64_t row = 0; row < A.rows; row++) {
    int64_t end = indices_get(A.outer, row + 1);
    EXPECT(place <= end && end <= A.count);
    double sums[PANEL];
    for (int64_t j = 0; j < width; j++) sums[j] = 0;
    for (; place < end; place++) {
      int64_t column = indices_get(A.inner, place);
      EXPECT((uint64_t)column < (uint64_t)A.columns);
      double a = creal(number_load(type, A.values.data, place));
      for (int64_t j = 0; j < width; j++)
        sums[j] += a * creal(number_load(type, B.values.data, dense_place(&B, column, first + j)));
    }
    for (int64_t j = 0; j < width; j++)
      values_update((Values){type, C.values.data}, dense_place(&C, row, first + j), alpha * sums[j],
                    beta);
  }
  return accSuccess;
}

static accError_t multiply_usual(const Call *call, const Sparse *A, const Dense *B,
                                 const Dense *C) {
  bool is_float = A->values.type == ACC_R_32F;
  if (C->columns == 1)
    return is_float ? multiply_rows(call, *A, *B, *C, 0, 1, ACC_R_32F)
                    : multiply_rows(call, *A, *B, *C, 0, 1, ACC_R_64F);
  for (int64_t first = 0; first < C->columns; first += PANEL) {
    int64_t width = panel_width(C, first);
    TRY(is_float ? multiply_rows(call, *A, *B, *C, first, width, ACC_R_32F)
                 : multiply_rows(call, *A, *B, *C, first, width, ACC_R_64F));
  }
  return accSuccess;
}

// ---- The commands ----

static accError_t run_multiply(const void *record) {
  const Call *call = record;
  for (int index = 0; index < call->right.batch_count && call->right.columns; index++) {
    Sparse A = matrix_in_batch(call->sparse, index);
    Dense B = dense_in_batch(call->left, index), C = dense_in_batch(call->right, index);
    TRY((is_usual(&A, &B, &C) ? multiply_usual : multiply_any)(call, &A, &B, &C));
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
  REQUIRE(A.batch_count == C.batch_count && B.batch_count == C.batch_count);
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
  REQUIRE(A->batch_count == C->batch_count && B->batch_count == C->batch_count);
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
