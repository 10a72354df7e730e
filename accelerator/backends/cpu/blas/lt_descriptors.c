// Descriptors are plain records, and a table for each says which field an attribute is. Values are
// judged when a product is asked for.
#include "lt_descriptors.h"

#include "arguments.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  uint64_t workspace_bytes;
  uint32_t alignment[4];
} Preference;

_Static_assert(sizeof(Layout) <= sizeof(accblasLtMatrixLayoutOpaque_t), "it fits");
_Static_assert(sizeof(Operation) <= sizeof(accblasLtMatmulDescOpaque_t), "it fits");
_Static_assert(sizeof(Preference) <= sizeof(accblasLtMatmulPreferenceOpaque_t), "it fits");

typedef struct {
  int attribute;
  size_t offset, size; // A size of 0 ends a table.
} Field;

#define FIELD(attribute, Record, member)                                                           \
  {ACCBLASLT_##attribute, offsetof(Record, member), sizeof((Record){0}.member)}

static const Field layout_fields[] = {
    FIELD(MATRIX_LAYOUT_TYPE, Layout, type),
    FIELD(MATRIX_LAYOUT_ORDER, Layout, order),
    FIELD(MATRIX_LAYOUT_ROWS, Layout, rows),
    FIELD(MATRIX_LAYOUT_COLS, Layout, columns),
    FIELD(MATRIX_LAYOUT_LD, Layout, ld),
    FIELD(MATRIX_LAYOUT_BATCH_COUNT, Layout, batch_count),
    FIELD(MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, Layout, batch_stride),
    {0},
};

static const Field operation_fields[] = {
    FIELD(MATMUL_DESC_COMPUTE_TYPE, Operation, compute_type),
    FIELD(MATMUL_DESC_SCALE_TYPE, Operation, scale_type),
    FIELD(MATMUL_DESC_POINTER_MODE, Operation, pointer_mode),
    FIELD(MATMUL_DESC_TRANSA, Operation, transa),
    FIELD(MATMUL_DESC_TRANSB, Operation, transb),
    FIELD(MATMUL_DESC_TRANSC, Operation, transc),
    FIELD(MATMUL_DESC_EPILOGUE, Operation, epilogue),
    FIELD(MATMUL_DESC_BIAS_POINTER, Operation, bias),
    FIELD(MATMUL_DESC_BIAS_BATCH_STRIDE, Operation, bias_stride),
    FIELD(MATMUL_DESC_BIAS_DATA_TYPE, Operation, bias_type),
    FIELD(MATMUL_DESC_EPILOGUE_AUX_POINTER, Operation, aux),
    FIELD(MATMUL_DESC_EPILOGUE_AUX_LD, Operation, aux_ld),
    FIELD(MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, Operation, aux_stride),
    FIELD(MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE, Operation, aux_type),
    FIELD(MATMUL_DESC_SM_COUNT_TARGET, Operation, multiprocessors),
    FIELD(MATMUL_DESC_FAST_ACCUM, Operation, fast_accumulation),
    {0},
};

static const Field preference_fields[] = {
    FIELD(MATMUL_PREF_MAX_WORKSPACE_BYTES, Preference, workspace_bytes),
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, Preference, alignment[0]),
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, Preference, alignment[1]),
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, Preference, alignment[2]),
    FIELD(MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, Preference, alignment[3]),
    {0},
};

static const Field *find(const Field *field, int attribute) {
  while (field->size > 0 && field->attribute != attribute) field++;
  return field->size > 0 ? field : NULL;
}

static accblasStatus_t set(void *record, const Field *field, const void *value, size_t bytes) {
  REQUIRE(record && field && value && bytes == field->size);
  memcpy((char *)record + field->offset, value, bytes);
  return ACCBLAS_STATUS_SUCCESS;
}

static accblasStatus_t get(const void *record, const Field *field, void *value, size_t bytes,
                           size_t *written) {
  REQUIRE(record && field && (bytes == 0 ? written != NULL : value && bytes == field->size));
  if (bytes > 0) memcpy(value, (const char *)record + field->offset, bytes);
  if (written) *written = field->size;
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatrixLayoutInit(accblasLtMatrixLayout_t descriptor, accDataType type,
                                          uint64_t rows, uint64_t columns, int64_t ld) {
  REQUIRE(descriptor);
  *(Layout *)descriptor =
      (Layout){.type = type, .batch_count = 1, .rows = rows, .columns = columns, .ld = ld};
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatrixLayoutCreate(accblasLtMatrixLayout_t *descriptor, accDataType type,
                                            uint64_t rows, uint64_t columns, int64_t ld) {
  REQUIRE(descriptor);
  *descriptor = malloc(sizeof **descriptor);
  return *descriptor ? accblasLtMatrixLayoutInit(*descriptor, type, rows, columns, ld)
                     : ACCBLAS_STATUS_ALLOC_FAILED;
}

accblasStatus_t accblasLtMatrixLayoutDestroy(accblasLtMatrixLayout_t descriptor) {
  free(descriptor);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatrixLayoutSetAttribute(accblasLtMatrixLayout_t descriptor,
                                                  accblasLtMatrixLayoutAttribute_t attribute,
                                                  const void *value, size_t bytes) {
  return set(descriptor, find(layout_fields, (int)attribute), value, bytes);
}

accblasStatus_t accblasLtMatrixLayoutGetAttribute(accblasLtMatrixLayout_t descriptor,
                                                  accblasLtMatrixLayoutAttribute_t attribute,
                                                  void *value, size_t bytes, size_t *written) {
  return get(descriptor, find(layout_fields, (int)attribute), value, bytes, written);
}

accblasStatus_t accblasLtMatmulDescInit(accblasLtMatmulDesc_t descriptor,
                                        accblasComputeType_t computeType, accDataType scaleType) {
  REQUIRE(descriptor);
  *(Operation *)descriptor = (Operation){
      .compute_type = (int32_t)computeType,
      .scale_type = (int32_t)scaleType,
      .epilogue = ACCBLASLT_EPILOGUE_DEFAULT,
      .bias_type = TYPE_OF_D,
      .aux_type = TYPE_OF_D,
  };
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatmulDescCreate(accblasLtMatmulDesc_t *descriptor,
                                          accblasComputeType_t computeType, accDataType scaleType) {
  REQUIRE(descriptor);
  *descriptor = malloc(sizeof **descriptor);
  return *descriptor ? accblasLtMatmulDescInit(*descriptor, computeType, scaleType)
                     : ACCBLAS_STATUS_ALLOC_FAILED;
}

accblasStatus_t accblasLtMatmulDescDestroy(accblasLtMatmulDesc_t descriptor) {
  free(descriptor);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatmulDescSetAttribute(accblasLtMatmulDesc_t descriptor,
                                                accblasLtMatmulDescAttributes_t attribute,
                                                const void *value, size_t bytes) {
  return set(descriptor, find(operation_fields, (int)attribute), value, bytes);
}

accblasStatus_t accblasLtMatmulDescGetAttribute(accblasLtMatmulDesc_t descriptor,
                                                accblasLtMatmulDescAttributes_t attribute,
                                                void *value, size_t bytes, size_t *written) {
  return get(descriptor, find(operation_fields, (int)attribute), value, bytes, written);
}

accblasStatus_t accblasLtMatmulPreferenceInit(accblasLtMatmulPreference_t descriptor) {
  REQUIRE(descriptor);
  *(Preference *)descriptor = (Preference){.alignment = {256, 256, 256, 256}};
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t accblasLtMatmulPreferenceCreate(accblasLtMatmulPreference_t *descriptor) {
  REQUIRE(descriptor);
  *descriptor = malloc(sizeof **descriptor);
  return *descriptor ? accblasLtMatmulPreferenceInit(*descriptor) : ACCBLAS_STATUS_ALLOC_FAILED;
}

accblasStatus_t accblasLtMatmulPreferenceDestroy(accblasLtMatmulPreference_t descriptor) {
  free(descriptor);
  return ACCBLAS_STATUS_SUCCESS;
}

accblasStatus_t
accblasLtMatmulPreferenceSetAttribute(accblasLtMatmulPreference_t descriptor,
                                      accblasLtMatmulPreferenceAttributes_t attribute,
                                      const void *value, size_t bytes) {
  return set(descriptor, find(preference_fields, (int)attribute), value, bytes);
}

accblasStatus_t
accblasLtMatmulPreferenceGetAttribute(accblasLtMatmulPreference_t descriptor,
                                      accblasLtMatmulPreferenceAttributes_t attribute, void *value,
                                      size_t bytes, size_t *written) {
  return get(descriptor, find(preference_fields, (int)attribute), value, bytes, written);
}
