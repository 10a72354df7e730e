/* <acc/sparse.h> on HIP, through hipSPARSE. */
#ifndef ACC_HIP_SPARSE_H
#define ACC_HIP_SPARSE_H

#if !__has_include(<hipsparse/hipsparse.h>) || !ACC_HIP_SINCE_(6, 0)
#include <hipSPARSE, which acc/sparse.h needs on HIP: install it from ROCm 6 or later>
#endif

#include <acc/neutral/sparse/texts.h>
#include <acc/neutral/sparse/types.h>

#include <acc/hip/vendor_begin.h>

#include <hipsparse/hipsparse.h>

#include <acc/hip/vendor_end.h>

#include <acc/hip/enumerations/sparse.h>

ACC_HIP_API_ accsparseStatus_t accHipResult_accsparseStatus_t(hipsparseStatus_t status) {
  const int ours = accHipTo_accsparseStatus_t(status);
  return ours == ACC_HIP_NONE_ ? ACCSPARSE_STATUS_INTERNAL_ERROR : (accsparseStatus_t)ours;
}
ACC_HIP_API_ accsparseStatus_t accHipInvalid_accsparseStatus_t(void) {
  return ACCSPARSE_STATUS_INVALID_VALUE;
}
ACC_HIP_API_ accsparseStatus_t accHipUnsupported_accsparseStatus_t(void) {
  return ACCSPARSE_STATUS_NOT_SUPPORTED;
}

/* An algorithm changes no result, and those of one name differ in the formats that they take. */
ACC_HIP_API_ int accHipFrom_accsparseSpMVAlg_t(int algorithm) {
  return (void)algorithm, HIPSPARSE_SPMV_ALG_DEFAULT;
}
ACC_HIP_API_ int accHipFrom_accsparseSpMMAlg_t(int algorithm) {
  return (void)algorithm, HIPSPARSE_SPMM_ALG_DEFAULT;
}
ACC_HIP_API_ int accHipFrom_accsparseSpGEMMAlg_t(int algorithm) {
  return (void)algorithm, HIPSPARSE_SPGEMM_DEFAULT;
}

#include <acc/hip/forwarders/sparse.h>

ACC_HIP_API_ accsparseStatus_t accsparseGetVersion(accsparseHandle_t handle, int *version) {
  if (!handle) return ACCSPARSE_STATUS_NOT_INITIALIZED;
  if (!version) return ACCSPARSE_STATUS_INVALID_VALUE;
  *version = ACCSPARSE_VERSION;
  return ACCSPARSE_STATUS_SUCCESS;
}

ACC_HIP_API_ const char *accsparseGetErrorName(accsparseStatus_t status) {
  return accsparseStatusName_(status);
}
ACC_HIP_API_ const char *accsparseGetErrorString(accsparseStatus_t status) {
  return accsparseStatusText_(status);
}

ACC_HIP_API_ accsparseMatrixType_t accsparseGetMatType(const accsparseMatDescr_t descr) {
  return (accsparseMatrixType_t)accHipTo_accsparseMatrixType_t(
      hipsparseGetMatType((hipsparseMatDescr_t)descr));
}
ACC_HIP_API_ accsparseFillMode_t accsparseGetMatFillMode(const accsparseMatDescr_t descr) {
  return (accsparseFillMode_t)accHipTo_accsparseFillMode_t(
      hipsparseGetMatFillMode((hipsparseMatDescr_t)descr));
}
ACC_HIP_API_ accsparseDiagType_t accsparseGetMatDiagType(const accsparseMatDescr_t descr) {
  return (accsparseDiagType_t)accHipTo_accsparseDiagType_t(
      hipsparseGetMatDiagType((hipsparseMatDescr_t)descr));
}
ACC_HIP_API_ accsparseIndexBase_t accsparseGetMatIndexBase(const accsparseMatDescr_t descr) {
  return (accsparseIndexBase_t)accHipTo_accsparseIndexBase_t(
      hipsparseGetMatIndexBase((hipsparseMatDescr_t)descr));
}

/* HIP's takes a `result` that is not const, though it writes nothing there. */
ACC_HIP_API_ accsparseStatus_t accsparseSpVV_bufferSize(
    accsparseHandle_t handle, accsparseOperation_t opX, accsparseConstSpVecDescr_t x,
    accsparseConstDnVecDescr_t y, const void *result, accDataType computeType, size_t *bytes) {
  const int op = accHipFrom_accsparseOperation_t(opX), type = accHipFrom_accDataType(computeType);
  if (op == ACC_HIP_NONE_ || type == ACC_HIP_NONE_) return ACCSPARSE_STATUS_INVALID_VALUE;
  return ACC_HIP_CALL_(accsparseStatus_t,
                       hipsparseSpVV_bufferSize((hipsparseHandle_t)handle, (hipsparseOperation_t)op,
                                                (hipsparseConstSpVecDescr_t)x,
                                                (hipsparseConstDnVecDescr_t)y, (void *)result,
                                                (hipDataType)type, bytes));
}

/* HIP's has one more argument, which it does not use. */
ACC_HIP_API_ accsparseStatus_t accsparseSpSM_solve(
    accsparseHandle_t handle, accsparseOperation_t opA, accsparseOperation_t opB, const void *alpha,
    accsparseConstSpMatDescr_t A, accsparseConstDnMatDescr_t B, accsparseDnMatDescr_t C,
    accDataType computeType, accsparseSpSMAlg_t algorithm, accsparseSpSMDescr_t solve) {
  const int first = accHipFrom_accsparseOperation_t(opA),
            second = accHipFrom_accsparseOperation_t(opB),
            type = accHipFrom_accDataType(computeType);
  if (first == ACC_HIP_NONE_ || second == ACC_HIP_NONE_ || type == ACC_HIP_NONE_ ||
      algorithm != ACCSPARSE_SPSM_ALG_DEFAULT)
    return ACCSPARSE_STATUS_INVALID_VALUE;
  return ACC_HIP_CALL_(accsparseStatus_t,
                       hipsparseSpSM_solve((hipsparseHandle_t)handle, (hipsparseOperation_t)first,
                                           (hipsparseOperation_t)second, alpha,
                                           (hipsparseConstSpMatDescr_t)A,
                                           (hipsparseConstDnMatDescr_t)B, (hipsparseDnMatDescr_t)C,
                                           (hipDataType)type, HIPSPARSE_SPSM_ALG_DEFAULT,
                                           (hipsparseSpSMDescr_t)solve, NULL));
}

/* An attribute's value is passed on as it is. */
typedef char
    accHipSameAttributes_[(int)HIPSPARSE_FILL_MODE_UPPER == (int)ACCSPARSE_FILL_MODE_UPPER &&
                                  (int)HIPSPARSE_DIAG_TYPE_UNIT == (int)ACCSPARSE_DIAG_TYPE_UNIT
                              ? 1
                              : -1];

#endif
