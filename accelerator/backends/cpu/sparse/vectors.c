// Sparse vectors, and their operations with dense ones.
#include "dense.h"
#include "descriptor.h"

typedef struct accsparseSpVecDescr_ {
  int64_t size, count;
  Indices indices;
  Values values;
} SparseVector;

accsparseStatus_t accsparseCreateConstSpVec(accsparseConstSpVecDescr_t *made, int64_t size,
                                            int64_t count, const void *indices, const void *values,
                                            accsparseIndexType_t indexType,
                                            accsparseIndexBase_t base, accDataType valueType) {
  SparseVector vector = {
      size, count, {indexType, base, (void *)indices}, {valueType, (void *)values}};
  REQUIRE(count >= 0 && count <= size && indices_are_valid(vector.indices));
  REQUIRE_SUPPORT(element_size(valueType));
  return MAKE(made, vector);
}

accsparseStatus_t accsparseCreateSpVec(accsparseSpVecDescr_t *made, int64_t size, int64_t count,
                                       void *indices, void *values, accsparseIndexType_t indexType,
                                       accsparseIndexBase_t base, accDataType valueType) {
  return accsparseCreateConstSpVec((accsparseConstSpVecDescr_t *)made, size, count, indices, values,
                                   indexType, base, valueType);
}

accsparseStatus_t accsparseDestroySpVec(accsparseConstSpVecDescr_t vector) {
  return descriptor_destroy(vector);
}

accsparseStatus_t accsparseSpVecGet(accsparseSpVecDescr_t vector, int64_t *size, int64_t *count,
                                    void **indices, void **values, accsparseIndexType_t *indexType,
                                    accsparseIndexBase_t *base, accDataType *valueType) {
  REQUIRE(vector);
  GIVE(size, vector->size);
  GIVE(count, vector->count);
  GIVE(indices, vector->indices.data);
  GIVE(values, vector->values.data);
  GIVE(indexType, vector->indices.type);
  GIVE(base, vector->indices.base);
  GIVE(valueType, vector->values.type);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpVecGetIndexBase(accsparseConstSpVecDescr_t vector,
                                             accsparseIndexBase_t *base) {
  REQUIRE(vector);
  GIVE(base, vector->indices.base);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpVecGetValues(accsparseSpVecDescr_t vector, void **values) {
  REQUIRE(vector);
  GIVE(values, vector->values.data);
  return ACCSPARSE_STATUS_SUCCESS;
}

accsparseStatus_t accsparseSpVecSetValues(accsparseSpVecDescr_t vector, void *values) {
  REQUIRE(vector && values);
  vector->values.data = values;
  return ACCSPARSE_STATUS_SUCCESS;
}

// ---- Operations ----

typedef enum { AXPBY, GATHER, SCATTER, ROTATE, DOT } Operation;

typedef struct {
  Operation operation;
  SparseVector x;
  struct accsparseDnVecDescr_ y;
  Scale first, second; // alpha and beta, or c and s.
  bool is_conjugate;
  Values result;
} Call;

static void axpby(const Call *call) {
  Number alpha = scale_value(&call->first), beta = scale_value(&call->second);
  for (int64_t i = 0; i < call->y.size; i++) values_update(call->y.values, i, 0, beta);
  for (int64_t i = 0; i < call->x.count; i++)
    values_update(call->y.values, indices_get(call->x.indices, i),
                  times(alpha, values_get(call->x.values, i)), 1);
}

static void rotate(const Call *call) {
  Number c = scale_value(&call->first), s = scale_value(&call->second);
  for (int64_t i = 0; i < call->x.count; i++) {
    int64_t place = indices_get(call->x.indices, i);
    Number x = values_get(call->x.values, i), y = values_get(call->y.values, place);
    values_set(call->x.values, i, times(c, x) + times(s, y));
    values_set(call->y.values, place, times(c, y) - times(s, x));
  }
}

static void dot(const Call *call) {
  Number sum = 0;
  for (int64_t i = 0; i < call->x.count; i++) {
    Number x = values_get(call->x.values, i);
    sum += times(call->is_conjugate ? conj(x) : x,
                 values_get(call->y.values, indices_get(call->x.indices, i)));
  }
  values_set(call->result, 0, sum);
}

static void move(const Call *call) {
  for (int64_t i = 0; i < call->x.count; i++)
    if (call->operation == GATHER)
      values_copy(call->x.values, i, call->y.values, indices_get(call->x.indices, i));
    else
      values_copy(call->y.values, indices_get(call->x.indices, i), call->x.values, i);
}

static accError_t run(const void *record) {
  static void (*const operations[])(const Call *) = {
      [AXPBY] = axpby, [GATHER] = move, [SCATTER] = move, [ROTATE] = rotate, [DOT] = dot};
  const Call *call = record;
  EXPECT(indices_are_below(call->x.indices, call->x.count, call->y.size));
  operations[call->operation](call);
  return accSuccess;
}

static accsparseStatus_t submit(accsparseHandle_t handle, Call call, const SparseVector *x,
                                accsparseConstDnVecDescr_t y) {
  REQUIRE_HANDLE(handle);
  REQUIRE(x && y && (!x->count || (x->indices.data && x->values.data)) &&
          (!y->size || y->values.data));
  REQUIRE_SUPPORT(x->values.type == y->values.type);
  call.x = *x;
  call.y = *y;
  return SUBMIT_FOR_RESULT(handle, call.operation == DOT && has_host_scalars(handle), run, call);
}

static accsparseStatus_t submit_scaled(accsparseHandle_t handle, Operation operation,
                                       const void *first, const void *second, const SparseVector *x,
                                       accsparseConstDnVecDescr_t y) {
  REQUIRE_HANDLE(handle);
  REQUIRE(first && second && x);
  accDataType type = element_is_16_bits(x->values.type) ? ACC_R_32F : x->values.type;
  Call call = {.operation = operation,
               .first = scale_make(handle, type, first),
               .second = scale_make(handle, type, second)};
  return submit(handle, call, x, y);
}

accsparseStatus_t accsparseAxpby(accsparseHandle_t handle, const void *alpha,
                                 accsparseConstSpVecDescr_t x, const void *beta,
                                 accsparseDnVecDescr_t y) {
  return submit_scaled(handle, AXPBY, alpha, beta, x, y);
}

accsparseStatus_t accsparseRot(accsparseHandle_t handle, const void *c, const void *s,
                               accsparseSpVecDescr_t x, accsparseDnVecDescr_t y) {
  return submit_scaled(handle, ROTATE, c, s, x, y);
}

accsparseStatus_t accsparseGather(accsparseHandle_t handle, accsparseConstDnVecDescr_t y,
                                  accsparseSpVecDescr_t x) {
  return submit(handle, (Call){.operation = GATHER}, x, y);
}

accsparseStatus_t accsparseScatter(accsparseHandle_t handle, accsparseConstSpVecDescr_t x,
                                   accsparseDnVecDescr_t y) {
  return submit(handle, (Call){.operation = SCATTER}, x, y);
}

accsparseStatus_t accsparseSpVV_bufferSize(accsparseHandle_t handle, accsparseOperation_t opX,
                                           accsparseConstSpVecDescr_t x,
                                           accsparseConstDnVecDescr_t y, const void *result,
                                           accDataType computeType, size_t *bytes) {
  (void)opX, (void)x, (void)y, (void)result, (void)computeType;
  return work_tell_size(handle, bytes);
}

accsparseStatus_t accsparseSpVV(accsparseHandle_t handle, accsparseOperation_t opX,
                                accsparseConstSpVecDescr_t x, accsparseConstDnVecDescr_t y,
                                void *result, accDataType computeType, void *buffer) {
  (void)buffer;
  REQUIRE_HANDLE(handle);
  REQUIRE(is_operation(opX) && x && result);
  REQUIRE_SUPPORT(types_agree(x->values.type, computeType, computeType));
  Call call = {.operation = DOT,
               .is_conjugate = opX == ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE,
               .result = {computeType, result}};
  return submit(handle, call, x, y);
}
