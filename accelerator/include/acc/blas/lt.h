/* Part of <acc/blas_lt.h>: its functions. Create allocates a descriptor, which the caller destroys;
 * Init fills the caller's own ...Opaque_t, which needs no destroying. An attribute is set and got
 * with exactly its size; getting with a size of 0 puts that size in *written. */
#ifndef ACC_BLAS_LT_FUNCTIONS_H
#define ACC_BLAS_LT_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The caller destroys the handle. An accblasHandle_t may be cast to one. */
accblasStatus_t accblasLtCreate(accblasLtHandle_t *handle);
accblasStatus_t accblasLtDestroy(accblasLtHandle_t handle);
/* Gives ACCBLAS_VERSION. */
size_t accblasLtGetVersion(void);
/* As accblasGetStatusName and accblasGetStatusString. */
const char *accblasLtGetStatusName(accblasStatus_t status);
const char *accblasLtGetStatusString(accblasStatus_t status);

/* How a matrix is stored, at first by columns and as a batch of one. */
accblasStatus_t accblasLtMatrixLayoutCreate(accblasLtMatrixLayout_t *descriptor, accDataType type,
                                            uint64_t rows, uint64_t columns, int64_t ld);
accblasStatus_t accblasLtMatrixLayoutInit(accblasLtMatrixLayout_t descriptor, accDataType type,
                                          uint64_t rows, uint64_t columns, int64_t ld);
accblasStatus_t accblasLtMatrixLayoutDestroy(accblasLtMatrixLayout_t descriptor);
accblasStatus_t accblasLtMatrixLayoutSetAttribute(accblasLtMatrixLayout_t descriptor,
                                                  accblasLtMatrixLayoutAttribute_t attribute,
                                                  const void *value, size_t bytes);
accblasStatus_t accblasLtMatrixLayoutGetAttribute(accblasLtMatrixLayout_t descriptor,
                                                  accblasLtMatrixLayoutAttribute_t attribute,
                                                  void *value, size_t bytes, size_t *written);

/* What to compute. alpha and beta have the scale type. */
accblasStatus_t accblasLtMatmulDescCreate(accblasLtMatmulDesc_t *descriptor,
                                          accblasComputeType_t computeType, accDataType scaleType);
accblasStatus_t accblasLtMatmulDescInit(accblasLtMatmulDesc_t descriptor,
                                        accblasComputeType_t computeType, accDataType scaleType);
accblasStatus_t accblasLtMatmulDescDestroy(accblasLtMatmulDesc_t descriptor);
accblasStatus_t accblasLtMatmulDescSetAttribute(accblasLtMatmulDesc_t descriptor,
                                                accblasLtMatmulDescAttributes_t attribute,
                                                const void *value, size_t bytes);
accblasStatus_t accblasLtMatmulDescGetAttribute(accblasLtMatmulDesc_t descriptor,
                                                accblasLtMatmulDescAttributes_t attribute,
                                                void *value, size_t bytes, size_t *written);

/* Limits on the choice of an algorithm. */
accblasStatus_t accblasLtMatmulPreferenceCreate(accblasLtMatmulPreference_t *descriptor);
accblasStatus_t accblasLtMatmulPreferenceInit(accblasLtMatmulPreference_t descriptor);
accblasStatus_t accblasLtMatmulPreferenceDestroy(accblasLtMatmulPreference_t descriptor);
accblasStatus_t
accblasLtMatmulPreferenceSetAttribute(accblasLtMatmulPreference_t descriptor,
                                      accblasLtMatmulPreferenceAttributes_t attribute,
                                      const void *value, size_t bytes);
accblasStatus_t
accblasLtMatmulPreferenceGetAttribute(accblasLtMatmulPreference_t descriptor,
                                      accblasLtMatmulPreferenceAttributes_t attribute, void *value,
                                      size_t bytes, size_t *written);

/* Finds up to `wanted` algorithms, the best first. The CPU has one, which needs no workspace. */
accblasStatus_t
accblasLtMatmulAlgoGetHeuristic(accblasLtHandle_t handle, accblasLtMatmulDesc_t operation,
                                accblasLtMatrixLayout_t Alayout, accblasLtMatrixLayout_t Blayout,
                                accblasLtMatrixLayout_t Clayout, accblasLtMatrixLayout_t Dlayout,
                                accblasLtMatmulPreference_t preference, int wanted,
                                accblasLtMatmulHeuristicResult_t results[], int *found);

/* D = epilogue(alpha op(A) op(B) + beta C). D may be C, and `algo` may be NULL. */
accblasStatus_t accblasLtMatmul(accblasLtHandle_t handle, accblasLtMatmulDesc_t operation,
                                const void *alpha, const void *A, accblasLtMatrixLayout_t Alayout,
                                const void *B, accblasLtMatrixLayout_t Blayout, const void *beta,
                                const void *C, accblasLtMatrixLayout_t Clayout, void *D,
                                accblasLtMatrixLayout_t Dlayout, const accblasLtMatmulAlgo_t *algo,
                                void *workspace, size_t workspaceBytes, accStream_t stream);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
