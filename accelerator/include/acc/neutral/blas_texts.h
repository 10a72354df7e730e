// The words for each status of <acc/blas.h>.
#ifndef ACC_NEUTRAL_BLAS_TEXTS_H
#define ACC_NEUTRAL_BLAS_TEXTS_H

#include <acc/neutral/spellings/blas.h>
#include <acc/neutral/values/blas.h>

static inline const char *accblasStatusName_(accblasStatus_t status) {
#define ACC_NAME_CASE_(enumerator, name)                                                           \
  case enumerator: return name;
  switch (status) {
    ACCBLAS_STATUS_NAMES_(ACC_NAME_CASE_)
  default: return "unrecognized status";
  }
#undef ACC_NAME_CASE_
}

static inline const char *accblasStatusText_(accblasStatus_t status) {
  switch (status) {
  case ACCBLAS_STATUS_SUCCESS: return "success";
  case ACCBLAS_STATUS_NOT_INITIALIZED: return "there is no handle";
  case ACCBLAS_STATUS_ALLOC_FAILED: return "out of memory";
  case ACCBLAS_STATUS_INVALID_VALUE: return "an argument is invalid";
  case ACCBLAS_STATUS_ARCH_MISMATCH: return "the device is too old";
  case ACCBLAS_STATUS_MAPPING_ERROR: return "a transfer failed";
  case ACCBLAS_STATUS_EXECUTION_FAILED: return "a kernel failed";
  case ACCBLAS_STATUS_INTERNAL_ERROR: return "the library failed";
  case ACCBLAS_STATUS_NOT_SUPPORTED: return "these types or options are not supported";
  case ACCBLAS_STATUS_LICENSE_ERROR: return "a licence is missing";
  default: return accblasStatusName_(status);
  }
}

#endif
