/* <acc/blas.h> on HIP, through hipBLAS. */
#ifndef ACC_HIP_BLAS_H
#define ACC_HIP_BLAS_H

#if !__has_include(<hipblas/hipblas.h>) || !ACC_HIP_SINCE_(6, 0)
#include <hipBLAS, which acc/blas.h needs on HIP: install it from ROCm 6 or later>
#endif

#include <acc/neutral/blas.h>
#include <acc/neutral/blas_texts.h>

/* ROCm 7's types, which ROCm 6 has on request. */
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#include <acc/hip/vendor_begin.h>

#include <hipblas/hipblas.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/blas.h>

typedef hipblasHalf accHipHalf_;

ACC_HIP_API_ accblasStatus_t accHipResult_accblasStatus_t(hipblasStatus_t status) {
  const int ours = accHipTo_accblasStatus_t(status);
  if (status == HIPBLAS_STATUS_HANDLE_IS_NULLPTR) return ACCBLAS_STATUS_NOT_INITIALIZED;
  if (status == HIPBLAS_STATUS_INVALID_ENUM) return ACCBLAS_STATUS_INVALID_VALUE;
  return ours == ACC_HIP_NONE_ ? ACCBLAS_STATUS_INTERNAL_ERROR : (accblasStatus_t)ours;
}
ACC_HIP_API_ accblasStatus_t accHipInvalid_accblasStatus_t(void) {
  return ACCBLAS_STATUS_INVALID_VALUE;
}
ACC_HIP_API_ accblasStatus_t accHipUnsupported_accblasStatus_t(void) {
  return ACCBLAS_STATUS_NOT_SUPPORTED;
}

/* An algorithm changes no result, and hipBLAS has one. */
ACC_HIP_API_ int accHipFrom_accblasGemmAlgo_t(int algorithm) {
  return (void)algorithm, HIPBLAS_GEMM_DEFAULT;
}

/* Code from before CUDA 11 gives a data type in place of a compute type. */
ACC_HIP_API_ int accHipFrom_accblasComputeType_t(int type) {
  switch (type) {
  case ACC_R_16F:
  case ACCBLAS_COMPUTE_16F:
  case ACCBLAS_COMPUTE_16F_PEDANTIC: return HIPBLAS_COMPUTE_16F;
  case ACC_R_32F:
  case ACC_C_32F:
  case ACCBLAS_COMPUTE_32F:
  case ACCBLAS_COMPUTE_32F_PEDANTIC:
  case ACCBLAS_COMPUTE_32F_FAST_16F:
  case ACCBLAS_COMPUTE_32F_FAST_16BF:
  case ACCBLAS_COMPUTE_32F_FAST_TF32: return HIPBLAS_COMPUTE_32F;
  case ACC_R_64F:
  case ACC_C_64F:
  case ACCBLAS_COMPUTE_64F:
  case ACCBLAS_COMPUTE_64F_PEDANTIC: return HIPBLAS_COMPUTE_64F;
  case ACC_R_32I:
  case ACCBLAS_COMPUTE_32I:
  case ACCBLAS_COMPUTE_32I_PEDANTIC: return HIPBLAS_COMPUTE_32I;
  default: return ACC_HIP_NONE_;
  }
}

#include <acc/hip/forwarders/blas.h>
#include <acc/neutral/blas_overloads.h>

ACC_HIP_API_ const char *accblasGetStatusName(accblasStatus_t status) {
  return accblasStatusName_(status);
}
ACC_HIP_API_ const char *accblasGetStatusString(accblasStatus_t status) {
  return accblasStatusText_(status);
}

ACC_HIP_API_ accblasStatus_t accblasGetVersion(accblasHandle_t handle, int *version) {
  if (!version) return (void)handle, ACCBLAS_STATUS_INVALID_VALUE;
  *version = ACCBLAS_VERSION;
  return ACCBLAS_STATUS_SUCCESS;
}

/* hipBLAS has its own scratch space, and trades no precision for speed. */
ACC_HIP_API_ accblasStatus_t accblasSetWorkspace(accblasHandle_t handle, void *workspace,
                                                 size_t bytes) {
  return (void)workspace, (void)bytes,
         handle ? ACCBLAS_STATUS_SUCCESS : ACCBLAS_STATUS_NOT_INITIALIZED;
}
ACC_HIP_API_ accblasStatus_t accblasSetMathMode(accblasHandle_t handle, accblasMath_t mode) {
  return (void)mode, handle ? ACCBLAS_STATUS_SUCCESS : ACCBLAS_STATUS_NOT_INITIALIZED;
}
ACC_HIP_API_ accblasStatus_t accblasGetMathMode(accblasHandle_t handle, accblasMath_t *mode) {
  if (!handle) return ACCBLAS_STATUS_NOT_INITIALIZED;
  if (!mode) return ACCBLAS_STATUS_INVALID_VALUE;
  *mode = ACCBLAS_DEFAULT_MATH;
  return ACCBLAS_STATUS_SUCCESS;
}

/* hipBLAS takes the pivots without `const`, though it does not change them. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define ACC_HIP_INVERSE_(letter, Element)                                                          \
  ACC_HIP_API_ accblasStatus_t accblas##letter##getriBatched(                                      \
      accblasHandle_t handle, int n, const Element *const *A, int lda, const int *pivots,          \
      Element *const *C, int ldc, int *info, int batchCount) {                                     \
    return ACC_HIP_CALL_(accblasStatus_t,                                                          \
                         hipblas##letter##getriBatched(                                            \
                             (hipblasHandle_t)handle, n, ACC_HIP_POINTERS_(A), lda, (int *)pivots, \
                             ACC_HIP_POINTERS_(C), ldc, info, batchCount));                        \
  }
/* NOLINTEND(bugprone-macro-parentheses) */
ACC_HIP_INVERSE_(S, float)
ACC_HIP_INVERSE_(D, double)
ACC_HIP_INVERSE_(C, accComplex)
ACC_HIP_INVERSE_(Z, accDoubleComplex)
#undef ACC_HIP_INVERSE_

ACC_HIP_API_ accblasStatus_t accblasSgemmEx(accblasHandle_t handle, accblasOperation_t transa,
                                            accblasOperation_t transb, int m, int n, int k,
                                            const float *alpha, const void *A, accDataType Atype,
                                            int lda, const void *B, accDataType Btype, int ldb,
                                            const float *beta, void *C, accDataType Ctype,
                                            int ldc) {
  return accblasGemmEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta,
                       C, Ctype, ldc, ACCBLAS_COMPUTE_32F, ACCBLAS_GEMM_DEFAULT);
}

#endif
