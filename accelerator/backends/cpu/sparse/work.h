// How a routine becomes a command on a stream. The public function checks the arguments that the
// host can see, and submits a record of them. Only the second function, the work, may read device
// memory.
#pragma once

#include "operands/elements.h"
#include "operands/factor.h"
#include "operands/require.h"
#include "operands/scratch.h"

#include <acc/sparse.h>

#include <complex.h>

struct accsparseHandle_ {
  accStream_t stream;
  accsparsePointerMode_t pointer_mode;
};

#define REQUIRE_HANDLE(handle) REQUIRE_OR(ACCSPARSE_STATUS_NOT_INITIALIZED, handle)
#define REQUIRE(condition) REQUIRE_OR(ACCSPARSE_STATUS_INVALID_VALUE, condition)
#define REQUIRE_SUPPORT(condition) REQUIRE_OR(ACCSPARSE_STATUS_NOT_SUPPORTED, condition)

static inline bool has_host_scalars(accsparseHandle_t handle) {
  return handle->pointer_mode == ACCSPARSE_POINTER_MODE_HOST;
}
static inline bool is_operation(accsparseOperation_t op) {
  return (unsigned)op <= ACCSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}
static inline bool is_base(accsparseIndexBase_t base) {
  return (unsigned)base <= ACCSPARSE_INDEX_BASE_ONE;
}

accsparseStatus_t work_submit(accsparseHandle_t handle, bool blocking,
                              accError_t (*work)(const void *record), const void *record,
                              size_t bytes);
#define SUBMIT(handle, work, record) work_submit(handle, false, work, &(record), sizeof(record))
// With `blocking`, returns only when the work has run. Use that if it writes to host memory.
#define SUBMIT_FOR_RESULT(handle, blocking, work, record)                                          \
  work_submit(handle, blocking, work, &(record), sizeof(record))

// Answers a query for the size of a buffer. The routines use none, but programs allocate that size
// and treat a NULL pointer as a failure.
enum { BUFFER_BYTES = 256 };
accsparseStatus_t work_tell_size(accsparseHandle_t handle, size_t *bytes);

// ---- Arithmetic ----

// Every type is computed as this one, and rounded when it is stored.
typedef double complex Number;

// Real numbers need real arithmetic: as complex numbers, infinity * 2 has the imaginary part
// infinity * 0, which is NaN and would spread to later results.
static inline bool are_real(Number a, Number b) { return cimag(a) == 0 && cimag(b) == 0; }
static inline Number times(Number a, Number b) {
  return are_real(a, b) ? creal(a) * creal(b) : a * b;
}
static inline Number over(Number a, Number b) {
  return are_real(a, b) ? creal(a) / creal(b) : a / b;
}

typedef struct {
  accDataType type;
  Factor factor;
} Scale;

static inline Scale scale_make(accsparseHandle_t handle, accDataType type, const void *scalar) {
  return (Scale){type, factor_make(has_host_scalars(handle), scalar, (size_t)element_size(type))};
}
static inline Number scale_value(const Scale *scale) {
  return number_load(scale->type, factor_at(&scale->factor), 0);
}

// Expands `define` for each type of the older routines, with its letter and its accDataType.
#define FOR_EACH_TYPE(define)                                                                      \
  define(S, float, ACC_R_32F) define(D, double, ACC_R_64F) define(C, accComplex, ACC_C_32F)        \
      define(Z, accDoubleComplex, ACC_C_64F)
