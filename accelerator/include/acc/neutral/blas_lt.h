/* The structures of <acc/blas_lt.h>, with cuBLASLt's sizes. */
#ifndef ACC_NEUTRAL_BLAS_LT_H
#define ACC_NEUTRAL_BLAS_LT_H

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

#endif
