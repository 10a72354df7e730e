/* The words for each status of <acc/sparse.h>. */
#ifndef ACC_NEUTRAL_SPARSE_TEXTS_H
#define ACC_NEUTRAL_SPARSE_TEXTS_H

#include <acc/neutral/spellings/sparse.h>

static inline const char *accsparseStatusName_(accsparseStatus_t status) {
#define ACC_NAME_(value, name)                                                                     \
  if (status == (value)) return name;
  ACCSPARSE_STATUS_NAMES_(ACC_NAME_)
#undef ACC_NAME_
  return "unrecognized error code";
}

static inline const char *accsparseStatusText_(accsparseStatus_t status) {
  switch (status) {
  case ACCSPARSE_STATUS_SUCCESS: return "success";
  case ACCSPARSE_STATUS_NOT_INITIALIZED: return "initialization error";
  case ACCSPARSE_STATUS_ALLOC_FAILED: return "out of memory";
  case ACCSPARSE_STATUS_INVALID_VALUE: return "invalid value";
  case ACCSPARSE_STATUS_EXECUTION_FAILED: return "the work failed to run";
  case ACCSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: return "matrix type not supported";
  case ACCSPARSE_STATUS_ZERO_PIVOT: return "zero pivot";
  case ACCSPARSE_STATUS_NOT_SUPPORTED: return "operation not supported";
  default: return accsparseStatusName_(status);
  }
}

#endif
