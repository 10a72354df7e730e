/* The types and constants of <acc/blas_lt.h> on the CPU, with cuBLASLt's values and sizes. */
#ifndef ACC_CPU_BLAS_LT_H
#define ACC_CPU_BLAS_LT_H

typedef struct accblasLtContext *accblasLtHandle_t;

typedef struct {
  uint64_t data[8];
} accblasLtMatrixLayoutOpaque_t;
typedef accblasLtMatrixLayoutOpaque_t *accblasLtMatrixLayout_t;

typedef struct {
  uint64_t data[32];
} accblasLtMatmulDescOpaque_t;
typedef accblasLtMatmulDescOpaque_t *accblasLtMatmulDesc_t;

typedef struct {
  uint64_t data[8];
} accblasLtMatmulPreferenceOpaque_t;
typedef accblasLtMatmulPreferenceOpaque_t *accblasLtMatmulPreference_t;

typedef struct {
  uint64_t data[8];
} accblasLtMatmulAlgo_t;

typedef struct {
  accblasLtMatmulAlgo_t algo;
  size_t workspaceSize;
  accblasStatus_t state;
  float wavesCount;
  int reserved[4];
} accblasLtMatmulHeuristicResult_t;

typedef enum {
  ACCBLASLT_ORDER_COL = 0,
  ACCBLASLT_ORDER_ROW = 1,
} accblasLtOrder_t;

typedef enum {
  ACCBLASLT_POINTER_MODE_HOST = 0,
  ACCBLASLT_POINTER_MODE_DEVICE = 1,
} accblasLtPointerMode_t;

/* The bias, one value a row, is added before the activation. GELU is the tanh approximation, and
 * AUX keeps its input in the auxiliary matrix. */
typedef enum {
  ACCBLASLT_EPILOGUE_DEFAULT = 1,
  ACCBLASLT_EPILOGUE_RELU = 2,
  ACCBLASLT_EPILOGUE_BIAS = 4,
  ACCBLASLT_EPILOGUE_RELU_BIAS = 6,
  ACCBLASLT_EPILOGUE_GELU = 32,
  ACCBLASLT_EPILOGUE_GELU_BIAS = 36,
  ACCBLASLT_EPILOGUE_GELU_AUX = 160,
  ACCBLASLT_EPILOGUE_GELU_AUX_BIAS = 164,
  ACCBLASLT_EPILOGUE_DGELU = 192,       /* Multiplies by GELU's slope at the auxiliary matrix. */
  ACCBLASLT_EPILOGUE_DGELU_BGRAD = 208, /* And writes each row's sum to the bias. */
  ACCBLASLT_EPILOGUE_BGRADA = 256,      /* Writes the sums of op(A)'s rows to the bias. */
  ACCBLASLT_EPILOGUE_BGRADB = 512,      /* Writes the sums of op(B)'s columns to the bias. */
} accblasLtEpilogue_t;

typedef enum {
  ACCBLASLT_MATRIX_LAYOUT_TYPE = 0,                 /* uint32_t */
  ACCBLASLT_MATRIX_LAYOUT_ORDER = 1,                /* int32_t */
  ACCBLASLT_MATRIX_LAYOUT_ROWS = 2,                 /* uint64_t */
  ACCBLASLT_MATRIX_LAYOUT_COLS = 3,                 /* uint64_t */
  ACCBLASLT_MATRIX_LAYOUT_LD = 4,                   /* int64_t */
  ACCBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 5,          /* int32_t */
  ACCBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 6, /* int64_t, in elements */
} accblasLtMatrixLayoutAttribute_t;

typedef enum {
  ACCBLASLT_MATMUL_DESC_COMPUTE_TYPE = 0,               /* int32_t */
  ACCBLASLT_MATMUL_DESC_SCALE_TYPE = 1,                 /* int32_t */
  ACCBLASLT_MATMUL_DESC_POINTER_MODE = 2,               /* int32_t */
  ACCBLASLT_MATMUL_DESC_TRANSA = 3,                     /* int32_t */
  ACCBLASLT_MATMUL_DESC_TRANSB = 4,                     /* int32_t */
  ACCBLASLT_MATMUL_DESC_TRANSC = 5,                     /* int32_t, always ACCBLAS_OP_N */
  ACCBLASLT_MATMUL_DESC_EPILOGUE = 7,                   /* uint32_t */
  ACCBLASLT_MATMUL_DESC_BIAS_POINTER = 8,               /* void * */
  ACCBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE = 10,         /* int64_t */
  ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER = 11,      /* void * */
  ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD = 12,           /* int64_t, a multiple of 8 */
  ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE = 13, /* int64_t */
  ACCBLASLT_MATMUL_DESC_SM_COUNT_TARGET = 15,           /* int32_t, a hint */
  ACCBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE = 22,    /* int32_t, or -1 for D's type */
  ACCBLASLT_MATMUL_DESC_FAST_ACCUM = 25,                /* int8_t, a hint */
  ACCBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 26,            /* int32_t, or -1 for D's type */
} accblasLtMatmulDescAttributes_t;

typedef enum {
  ACCBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,   /* uint64_t */
  ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES = 5, /* uint32_t */
  ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES = 6, /* uint32_t */
  ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES = 7, /* uint32_t */
  ACCBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES = 8, /* uint32_t */
} accblasLtMatmulPreferenceAttributes_t;

#endif
