// How a routine becomes a command on a stream. Each routine is written once, for a type that is
// known at run time, and a macro defines its four public functions (S, D, C and Z). On a bad
// argument LAPACK prints and may exit, so every argument is checked first. Workspace comes from the
// heap; the program's is not used.
#pragma once

#include "operands/elements.h"
#include "operands/require.h"
#include "operands/scratch.h"

#include <acc/solver.h>

#include <lapacke.h>

struct accsolverContext_ {
  accStream_t stream;
};

#define REQUIRE_HANDLE(handle) REQUIRE_OR(ACCSOLVER_STATUS_NOT_INITIALIZED, handle)
#define REQUIRE(condition) REQUIRE_OR(ACCSOLVER_STATUS_INVALID_VALUE, condition)
#define REQUIRE_SUPPORT(condition) REQUIRE_OR(ACCSOLVER_STATUS_NOT_SUPPORTED, condition)

// A matrix that is stored by columns. A vector is one column.
typedef struct {
  accDataType type;
  void *data;
  int64_t rows, columns, ld;
} Matrix;

static inline Matrix matrix_of(accDataType type, const void *data, int64_t rows, int64_t columns,
                               int64_t ld) {
  return (Matrix){type, (void *)data, rows, columns, ld};
}
static inline Matrix vector_of(accDataType type, const void *data, int64_t count) {
  return matrix_of(type, data, count, 1, count > 1 ? count : 1);
}
static inline int64_t matrix_diagonal(Matrix matrix) {
  return matrix.rows < matrix.columns ? matrix.rows : matrix.columns;
}

static inline accDataType real_type_of(accDataType type) {
  return type == ACC_C_32F ? ACC_R_32F : type == ACC_C_64F ? ACC_R_64F : type;
}

accsolverStatus_t matrix_check_shape(Matrix matrix);
// Checks the shape, and also that the matrix has data unless it is empty.
accsolverStatus_t matrix_check(Matrix matrix);

static inline bool is_triangle(accblasFillMode_t uplo) {
  return (unsigned)uplo <= ACCBLAS_FILL_MODE_UPPER;
}
static inline char triangle_letter(accblasFillMode_t uplo) {
  return uplo == ACCBLAS_FILL_MODE_LOWER ? 'L' : 'U';
}
static inline bool is_operation(accblasOperation_t op) { return (unsigned)op <= ACCBLAS_OP_C; }
static inline char operation_letter(accblasOperation_t op) { return "NTC"[op]; }

// Answer a query for the workspace of a routine on `matrix`, in elements or in bytes.
accsolverStatus_t work_tell_size(accsolverDnHandle_t handle, Matrix matrix, int *lwork);
accsolverStatus_t work_tell_bytes(accsolverDnHandle_t handle, Matrix matrix, size_t *device_bytes,
                                  size_t *host_bytes);

// LAPACK counts its workspace in an int.
static inline int work_count(int64_t elements) {
  return fits_int(elements) ? (int)elements : INT_MAX;
}

// `work` gets a copy of `record`. Only it may use the device's memory.
accsolverStatus_t work_submit(accsolverDnHandle_t handle, accError_t (*work)(const void *record),
                              const void *record, size_t bytes);
#define SUBMIT(handle, work, record) work_submit(handle, work, &(record), sizeof(record))

// Call the LAPACKE function for `type`, with `void *` for all pointers to elements. Use only the
// functions whose names end in _work: the others allocate, and print if that fails.
#define LAPACK_REAL(type, name, ...)                                                               \
  ((type) == ACC_R_32F ? LAPACKE_s##name(LAPACK_COL_MAJOR, __VA_ARGS__)                            \
                       : LAPACKE_d##name(LAPACK_COL_MAJOR, __VA_ARGS__))
#define LAPACK_COMPLEX(type, name, ...)                                                            \
  ((type) == ACC_C_32F ? LAPACKE_c##name(LAPACK_COL_MAJOR, __VA_ARGS__)                            \
                       : LAPACKE_z##name(LAPACK_COL_MAJOR, __VA_ARGS__))
#define LAPACK_BY_FIELD(type, for_real, for_complex, ...)                                          \
  (element_is_complex(type) ? LAPACK_COMPLEX(type, for_complex, __VA_ARGS__)                       \
                            : LAPACK_REAL(type, for_real, __VA_ARGS__))
#define LAPACK(type, name, ...) LAPACK_BY_FIELD(type, name, name, __VA_ARGS__)
#define DATA(matrix) (matrix).data, (int)(matrix).ld
#define SHAPE(matrix) (int)(matrix).rows, (int)(matrix).columns

// Expands `define` for each type, with: its letter, the type, its accDataType, its real type, and
// the prefixes of its routines for symmetric and for orthogonal matrices.
#define FOR_EACH_TYPE(define)                                                                      \
  define(S, float, ACC_R_32F, float, sy, or) define(D, double, ACC_R_64F, double, sy, or)          \
      define(C, accComplex, ACC_C_32F, float, he, un)                                              \
          define(Z, accDoubleComplex, ACC_C_64F, double, he, un)
