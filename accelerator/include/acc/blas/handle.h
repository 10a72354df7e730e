/* Part of <acc/blas.h>: handles, and transfers between the host and the device. */
#ifndef ACC_BLAS_HANDLE_H
#define ACC_BLAS_HANDLE_H

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A handle holds a stream and modes for the calls that are given it. The caller destroys it. */
accblasStatus_t accblasCreate(accblasHandle_t *handle);
accblasStatus_t accblasDestroy(accblasHandle_t handle);
/* Gives ACCBLAS_VERSION. The handle may be NULL. */
accblasStatus_t accblasGetVersion(accblasHandle_t handle, int *version);

/* The status's name, as cuBLAS spells it on every backend, and a description. Both are static. */
const char *accblasGetStatusName(accblasStatus_t status);
const char *accblasGetStatusString(accblasStatus_t status);

/* The stream of the handle's work, at first the default one. */
accblasStatus_t accblasSetStream(accblasHandle_t handle, accStream_t stream);
accblasStatus_t accblasGetStream(accblasHandle_t handle, accStream_t *stream);
/* Whether scalars such as alpha, and results, are in host memory (at first) or device memory. */
accblasStatus_t accblasSetPointerMode(accblasHandle_t handle, accblasPointerMode_t mode);
accblasStatus_t accblasGetPointerMode(accblasHandle_t handle, accblasPointerMode_t *mode);
/* Whether precision, or the same result on every run, may be given up for speed. The CPU stores
 * these modes, but they change nothing there. */
accblasStatus_t accblasSetMathMode(accblasHandle_t handle, accblasMath_t mode);
accblasStatus_t accblasGetMathMode(accblasHandle_t handle, accblasMath_t *mode);
accblasStatus_t accblasSetAtomicsMode(accblasHandle_t handle, accblasAtomicsMode_t mode);
accblasStatus_t accblasGetAtomicsMode(accblasHandle_t handle, accblasAtomicsMode_t *mode);
/* Lends the handle device memory, aligned to 256 bytes, as scratch space. */
accblasStatus_t accblasSetWorkspace(accblasHandle_t handle, void *workspace, size_t bytes);

/* Copy n elements of `elementSize` bytes from x to y. Set copies to the device, and Get from it.
 * incx and incy must be positive. */
accblasStatus_t accblasSetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy);
accblasStatus_t accblasGetVector(int n, int elementSize, const void *x, int incx, void *y,
                                 int incy);
accblasStatus_t accblasSetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream);
accblasStatus_t accblasGetVectorAsync(int n, int elementSize, const void *x, int incx, void *y,
                                      int incy, accStream_t stream);

/* The same for a matrix, from A to B. */
accblasStatus_t accblasSetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb);
accblasStatus_t accblasGetMatrix(int rows, int columns, int elementSize, const void *A, int lda,
                                 void *B, int ldb);
accblasStatus_t accblasSetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream);
accblasStatus_t accblasGetMatrixAsync(int rows, int columns, int elementSize, const void *A,
                                      int lda, void *B, int ldb, accStream_t stream);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
