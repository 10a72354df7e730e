// accblasLtMatmul: turns descriptors into a Matmul, and runs it for each matrix of the batch.
#include "lt_descriptors.h"
#include "matmul.h"
#include "work.h"

accblasStatus_t accblasLtCreate(accblasLtHandle_t *handle) {
  return accblasCreate((accblasHandle_t *)handle);
}
accblasStatus_t accblasLtDestroy(accblasLtHandle_t handle) {
  return accblasDestroy((accblasHandle_t)handle);
}
size_t accblasLtGetVersion(void) { return ACCBLAS_VERSION; }
const char *accblasLtGetStatusName(accblasStatus_t status) { return accblasGetStatusName(status); }
const char *accblasLtGetStatusString(accblasStatus_t status) {
  return accblasGetStatusString(status);
}

typedef struct {
  const Operation *operation;
  const Layout *a, *b, *c, *d;
} Request;

static Request request_of(accblasLtMatmulDesc_t operation, accblasLtMatrixLayout_t a,
                          accblasLtMatrixLayout_t b, accblasLtMatrixLayout_t c,
                          accblasLtMatrixLayout_t d) {
  return (Request){(Operation *)operation, (Layout *)a, (Layout *)b, (Layout *)c, (Layout *)d};
}

// Checks that op(layout) is `rows` by `columns`, and describes it without its data.
static accblasStatus_t describe_matrix(const Layout *layout, int32_t op, int rows, int columns,
                                       int batch_count, Matrix *matrix) {
  REQUIRE_SUPPORT(layout->order == ACCBLASLT_ORDER_COL || layout->order == ACCBLASLT_ORDER_ROW);
  REQUIRE_SUPPORT(fits_int(layout->ld));
  bool plain = op == ACCBLAS_OP_N, by_rows = layout->order == ACCBLASLT_ORDER_ROW;
  REQUIRE(is_operation((accblasOperation_t)op) && layout->batch_count == batch_count);
  REQUIRE(layout->rows == (uint64_t)(plain ? rows : columns) &&
          layout->columns == (uint64_t)(plain ? columns : rows));
  REQUIRE(is_ld(layout->ld, (int64_t)(by_rows ? layout->columns : layout->rows)));
  *matrix = (Matrix){(accDataType)layout->type, NULL, layout->ld, by_rows == plain};
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t describe_shape(const Request *request, Matmul *matmul) {
  const Operation *operation = request->operation;
  uint64_t k = operation->transa == ACCBLAS_OP_N ? request->a->columns : request->a->rows;
  REQUIRE_SUPPORT(request->d->rows <= INT_MAX && request->d->columns <= INT_MAX && k <= INT_MAX);
  int m = matmul->m = (int)request->d->rows, n = matmul->n = (int)request->d->columns;
  int batch = request->d->batch_count;
  matmul->k = (int)k;
  REQUIRE(batch >= 0);
  REQUIRE_SUPPORT(operation->transc == ACCBLAS_OP_N);
  TRY(describe_matrix(request->a, operation->transa, m, matmul->k, batch, &matmul->a));
  TRY(describe_matrix(request->b, operation->transb, matmul->k, n, batch, &matmul->b));
  TRY(describe_matrix(request->c, ACCBLAS_OP_N, m, n, batch, &matmul->c));
  return describe_matrix(request->d, ACCBLAS_OP_N, m, n, batch, &matmul->d);
}

static accblasStatus_t check_types(const Request *request, const Matmul *matmul) {
  accDataType scale = (accDataType)request->operation->scale_type, d = matmul->d.type;
  REQUIRE_SUPPORT(matmul->c.type == d);
  // One combination that GemmEx lacks: 8-bit integers in and out, with factors of type float.
  DONE_IF(matmul->compute == ACC_R_32I && scale == ACC_R_32F && matmul->a.type == ACC_R_8I &&
          matmul->b.type == ACC_R_8I && d == ACC_R_8I);
  REQUIRE_SUPPORT(matmul_has_types(matmul->compute, matmul->a.type, matmul->b.type, d));
  REQUIRE_SUPPORT(scale == (element_is_complex(d) ? d : matmul->compute));
  DONE_IF(!element_is_complex(d));
  REQUIRE_SUPPORT(request->operation->epilogue == ACCBLASLT_EPILOGUE_DEFAULT);
  const Layout *layouts[] = {request->a, request->b, request->c, request->d};
  for (int i = 0; i < 4; i++) REQUIRE_SUPPORT(layouts[i]->order == ACCBLASLT_ORDER_COL);
  return ACCBLAS_STATUS_SUCCESS;
}

static bool is_floating(accDataType type) {
  return element_is_16_bits(type) || type == ACC_R_32F || type == ACC_R_64F;
}

static accblasStatus_t describe_epilogue(const Operation *operation, Matmul *matmul) {
  Epilogue *epilogue = &matmul->epilogue;
  accDataType usual = matmul->d.type == ACC_R_8I ? ACC_R_32F : matmul->d.type;
  accDataType bias = operation->bias_type == TYPE_OF_D ? usual : (accDataType)operation->bias_type;
  accDataType aux = operation->aux_type == TYPE_OF_D ? usual : (accDataType)operation->aux_type;
  *epilogue = (Epilogue){(accblasLtEpilogue_t)operation->epilogue,
                         {bias, NULL, 1},
                         {aux, NULL, operation->aux_ld, false}};
  REQUIRE_SUPPORT(epilogue_is_known(epilogue->kind));
  DONE_IF(epilogue->kind == ACCBLASLT_EPILOGUE_DEFAULT);
  REQUIRE_SUPPORT(!matmul->d.by_rows && is_floating(usual) && is_floating(bias) &&
                  is_floating(aux));
  REQUIRE(!epilogue_uses_aux(epilogue->kind) ||
          (operation->aux_ld >= matmul->m && operation->aux_ld % 8 == 0));
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t describe(const Request *request, Matmul *matmul) {
  const Operation *operation = request->operation;
  REQUIRE(operation && request->a && request->b && request->c && request->d);
  REQUIRE_SUPPORT((uint32_t)operation->pointer_mode <= ACCBLASLT_POINTER_MODE_DEVICE);
  REQUIRE_SUPPORT(
      matmul_precision((accblasComputeType_t)operation->compute_type, &matmul->compute));
  TRY(describe_shape(request, matmul));
  TRY(check_types(request, matmul));
  return describe_epilogue(operation, matmul);
}

accblasStatus_t
accblasLtMatmulAlgoGetHeuristic(accblasLtHandle_t handle, accblasLtMatmulDesc_t operation,
                                accblasLtMatrixLayout_t Alayout, accblasLtMatrixLayout_t Blayout,
                                accblasLtMatrixLayout_t Clayout, accblasLtMatrixLayout_t Dlayout,
                                accblasLtMatmulPreference_t preference, int wanted,
                                accblasLtMatmulHeuristicResult_t results[], int *found) {
  REQUIRE_HANDLE(handle);
  REQUIRE(preference && wanted > 0 && results && found);
  *found = 0;
  for (int i = 0; i < wanted; i++)
    results[i] = (accblasLtMatmulHeuristicResult_t){.state = ACCBLAS_STATUS_NOT_INITIALIZED};
  Request request = request_of(operation, Alayout, Blayout, Clayout, Dlayout);
  Matmul matmul = {0};
  TRY(describe(&request, &matmul));
  results[0] = (accblasLtMatmulHeuristicResult_t){.wavesCount = 1};
  *found = 1;
  return ACCBLAS_STATUS_SUCCESS;
}

// All that the descriptors said, since the program may change them once the call has returned.
typedef struct {
  Operation operation;
  Matmul matmul; // Without its factors and data.
  Factor alpha, beta;
  Batch a, b, c, d, bias, aux;
  int count;
} LtMatmul;

static accError_t run_complex(const LtMatmul *call, const Matmul *matmul) {
  const Operation *operation = &call->operation;
  const Matrix *a = &matmul->a, *b = &matmul->b, *c = &matmul->c, *d = &matmul->d;
  const void *alpha = factor_at(&call->alpha), *beta = factor_at(&call->beta);
  accDataType part = matmul->compute;
  bool reads_c =
      element_load(part, beta) != 0 || element_load(part, element_at(part, beta, 1)) != 0;
  EXPECT(d->data && (c->data || !reads_c));
  if (reads_c && c->data != d->data) matrix_copy(*d, *c, matmul->m, matmul->n);
  // A command that is submitted from within another is part of it.
  struct accblasContext handle = {0};
  accblasStatus_t status = accblasGemmEx(
      &handle, (accblasOperation_t)operation->transa, (accblasOperation_t)operation->transb,
      matmul->m, matmul->n, matmul->k, alpha, a->data, a->type, (int)a->ld, b->data, b->type,
      (int)b->ld, beta, d->data, d->type, (int)d->ld, (accblasComputeType_t)operation->compute_type,
      ACCBLAS_GEMM_DEFAULT);
  EXPECT(status == ACCBLAS_STATUS_SUCCESS);
  return accSuccess;
}

static accError_t run_real(const LtMatmul *call, Matmul *matmul) {
  accDataType scale = (accDataType)call->operation.scale_type;
  matmul->alpha = element_load(scale, factor_at(&call->alpha));
  matmul->beta = element_load(scale, factor_at(&call->beta));
  return matmul_run(matmul);
}

static accError_t run_lt_matmul(const void *record) {
  const LtMatmul *call = record;
  Matmul matmul = call->matmul;
  accError_t error = accSuccess;
  for (int i = 0; i < call->count && error == accSuccess; i++) {
    matmul.a.data = batch_at(&call->a, i);
    matmul.b.data = batch_at(&call->b, i);
    matmul.c.data = batch_at(&call->c, i);
    matmul.d.data = batch_at(&call->d, i);
    matmul.epilogue.bias.data = batch_at(&call->bias, i);
    matmul.epilogue.aux.data = batch_at(&call->aux, i);
    error =
        element_is_complex(matmul.d.type) ? run_complex(call, &matmul) : run_real(call, &matmul);
  }
  return error;
}

// The epilogue must have the pointers that it uses. As in cuBLASLt, some pointers that it does not
// use are refused too, but only by the call that multiplies.
static accblasStatus_t check_epilogue_pointers(const Operation *operation) {
  accblasLtEpilogue_t kind = (accblasLtEpilogue_t)operation->epilogue;
  REQUIRE((operation->bias != NULL) == epilogue_uses_bias(kind));
  REQUIRE(operation->aux || !epilogue_uses_aux(kind));
  REQUIRE_SUPPORT(!operation->aux || kind != ACCBLASLT_EPILOGUE_RELU_BIAS);
  return ACCBLAS_STATUS_SUCCESS;
}

static Batch batch_of(const void *first, const Layout *layout) {
  return batch_strided(first, layout->batch_stride, element_size((accDataType)layout->type));
}

accblasStatus_t accblasLtMatmul(accblasLtHandle_t handle, accblasLtMatmulDesc_t operation,
                                const void *alpha, const void *A, accblasLtMatrixLayout_t Alayout,
                                const void *B, accblasLtMatrixLayout_t Blayout, const void *beta,
                                const void *C, accblasLtMatrixLayout_t Clayout, void *D,
                                accblasLtMatrixLayout_t Dlayout, const accblasLtMatmulAlgo_t *algo,
                                void *workspace, size_t workspaceBytes, accStream_t stream) {
  (void)algo, (void)workspace, (void)workspaceBytes;
  REQUIRE_HANDLE(handle);
  Request request = request_of(operation, Alayout, Blayout, Clayout ? Clayout : Dlayout, Dlayout);
  Matmul matmul = {0};
  TRY(describe(&request, &matmul));
  REQUIRE(alpha && beta);
  DONE_IF(matmul.m == 0 || matmul.n == 0 || request.d->batch_count == 0);
  const Operation *op = request.operation;
  const Epilogue *epilogue = &matmul.epilogue;
  REQUIRE(D);
  TRY(check_epilogue_pointers(op));
  bool on_host = op->pointer_mode == ACCBLASLT_POINTER_MODE_HOST;
  size_t factor_bytes = (size_t)element_size((accDataType)op->scale_type);
  LtMatmul call = {
      .operation = *op,
      .matmul = matmul,
      .alpha = factor_make(on_host, alpha, factor_bytes),
      .beta = factor_make(on_host, beta, factor_bytes),
      .a = batch_of(A, request.a),
      .b = batch_of(B, request.b),
      .c = batch_of(C, request.c),
      .d = batch_of(D, request.d),
      .bias = batch_strided(op->bias, op->bias_stride, element_size(epilogue->bias.type)),
      .aux = batch_strided(op->aux, op->aux_stride, element_size(epilogue->aux.type)),
      .count = request.d->batch_count,
  };
  return work_submit(stream, false, run_lt_matmul, &call, sizeof call);
}
