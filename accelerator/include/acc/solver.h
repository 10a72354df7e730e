/* <acc/solver.h>: dense factorisations of device memory, for C and C++, in place of <cusolverDn.h>.
 * Link to acc::solver_cpu, acc::solver_cuda or acc::solver_hip. The routines are LAPACK's, with the
 * conventions of <acc/blas.h>, and are documented in acc/solver/.
 *
 * ROUTINE_bufferSize gives the elements of device memory that ROUTINE needs as `work`. `info` is in
 * device memory too, and is 0 once the routine has succeeded.
 *
 * No function prints or aborts. Each returns one of:
 *   ACCSOLVER_STATUS_NOT_INITIALIZED  the handle is NULL
 *   ACCSOLVER_STATUS_INVALID_VALUE    a negative size, a small ld, a bad enumerator, a NULL operand
 *   ACCSOLVER_STATUS_NOT_SUPPORTED    this backend lacks the combination of types or sizes
 *   ACCSOLVER_STATUS_ALLOC_FAILED     there is no memory for scratch space */
#ifndef ACC_SOLVER_H
#define ACC_SOLVER_H

#include <acc/detail/begin.h>

#include <acc/blas.h>

#include ACC_BACKEND_PART_(solver)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The caller destroys the handle. */
accsolverStatus_t accsolverDnCreate(accsolverDnHandle_t *handle);
accsolverStatus_t accsolverDnDestroy(accsolverDnHandle_t handle);

/* The stream on which later calls run. */
accsolverStatus_t accsolverDnSetStream(accsolverDnHandle_t handle, accStream_t stream);
accsolverStatus_t accsolverDnGetStream(accsolverDnHandle_t handle, accStream_t *stream);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#include <acc/solver/generic.h>
#include <acc/solver/linear.h>
#include <acc/solver/spectral.h>
#endif

#include <acc/detail/end.h>

#endif
