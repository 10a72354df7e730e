/* <acc/sparse.h>: sparse linear algebra on device memory, for C and C++, in place of <cusparse.h>.
 * Link to acc::sparse_cpu, acc::sparse_cuda or acc::sparse_hip. Most functions are documented in
 * acc/sparse/.
 *
 * ROUTINE_bufferSize gives the bytes of device memory that ROUTINE needs as its `buffer`. An
 * operand whose beta is 0 is not read.
 *
 * No function prints or aborts. Each returns one of:
 *   ACCSPARSE_STATUS_NOT_INITIALIZED   the handle is NULL
 *   ACCSPARSE_STATUS_INVALID_VALUE     a bad size or enumerator, a NULL operand; on the CPU also an
 *                                      index or an offset that is out of range
 *   ACCSPARSE_STATUS_NOT_SUPPORTED     this backend lacks the combination of types or formats
 *   ACCSPARSE_STATUS_ALLOC_FAILED      there is no memory for scratch space */
#ifndef ACC_SPARSE_H
#define ACC_SPARSE_H

#include <acc/detail/begin.h>

#include <acc/complex.h>
#include <acc/library_types.h>
#include <acc/runtime.h>

#include ACC_BACKEND_PART_(sparse)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The caller destroys the handle. */
accsparseStatus_t accsparseCreate(accsparseHandle_t *handle);
accsparseStatus_t accsparseDestroy(accsparseHandle_t handle);

/* ACCSPARSE_VERSION. */
accsparseStatus_t accsparseGetVersion(accsparseHandle_t handle, int *version);

/* A status's name in CUDA, and a few words on it. */
const char *accsparseGetErrorName(accsparseStatus_t status);
const char *accsparseGetErrorString(accsparseStatus_t status);

/* The stream on which later calls run. */
accsparseStatus_t accsparseSetStream(accsparseHandle_t handle, accStream_t stream);
accsparseStatus_t accsparseGetStream(accsparseHandle_t handle, accStream_t *stream);

/* Whether factors such as alpha, and results that are one number, are in the host's memory or the
 * device's. A call that gives the host a number waits for it. */
accsparseStatus_t accsparseSetPointerMode(accsparseHandle_t handle, accsparsePointerMode_t mode);
accsparseStatus_t accsparseGetPointerMode(accsparseHandle_t handle, accsparsePointerMode_t *mode);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#include <acc/sparse/descriptors.h>
#include <acc/sparse/generic.h>
#include <acc/sparse/older.h>
#endif

#include <acc/detail/end.h>

#endif
