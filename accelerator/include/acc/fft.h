/* <acc/fft.h>: Fourier transforms of device memory, for C and C++, in place of <cufft.h>. Link to
 * acc::fft_cpu, acc::fft_cuda or acc::fft_hip. The first links FFTW, whose licence is the GPL.
 *
 * Transforms are not normalised, and may have any length. That of n real numbers has n / 2 + 1
 * complex ones in its last dimension; in place, each real row is padded to that size.
 *
 * No function prints or aborts. One that takes a plan returns ACCFFT_INVALID_PLAN if that is not
 * live. On the CPU, any returns ACCFFT_INVALID_VALUE for a NULL pointer. */
#ifndef ACC_FFT_H
#define ACC_FFT_H

#include <acc/detail/begin.h>

#include <acc/complex.h>
#include <acc/library_types.h>
#include <acc/runtime.h>

#include ACC_BACKEND_PART_(fft)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Make a plan, which the caller destroys. `batch` transforms lie one after another, and the last
 * dimension is contiguous. A size or a batch below 1 gives ACCFFT_INVALID_SIZE. */
accfftResult accfftPlan1d(accfftHandle *plan, int nx, accfftType type, int batch);
accfftResult accfftPlan2d(accfftHandle *plan, int nx, int ny, accfftType type);
accfftResult accfftPlan3d(accfftHandle *plan, int nx, int ny, int nz, accfftType type);

/* The same for a `rank` from 1 to 3, with any layout. Element (x, y, z) of input b is at b * idist
 * + ((x * inembed[1] + y) * inembed[2] + z) * istride, and likewise for the output. If either
 * embedding is NULL, both are as for the functions above. */
accfftResult accfftPlanMany(accfftHandle *plan, int rank, int *n, int *inembed, int istride,
                            int idist, int *onembed, int ostride, int odist, accfftType type,
                            int batch);

/* The same in two steps, so that settings can come between them. `workSize` gets the bytes of the
 * work area. */
accfftResult accfftCreate(accfftHandle *plan);
accfftResult accfftMakePlan1d(accfftHandle plan, int nx, accfftType type, int batch,
                              size_t *workSize);
accfftResult accfftMakePlan2d(accfftHandle plan, int nx, int ny, accfftType type, size_t *workSize);
accfftResult accfftMakePlan3d(accfftHandle plan, int nx, int ny, int nz, accfftType type,
                              size_t *workSize);
accfftResult accfftMakePlanMany(accfftHandle plan, int rank, int *n, int *inembed, int istride,
                                int idist, int *onembed, int ostride, int odist, accfftType type,
                                int batch, size_t *workSize);
accfftResult accfftMakePlanMany64(accfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, long long *onembed,
                                  long long ostride, long long odist, accfftType type,
                                  long long batch, size_t *workSize);
accfftResult accfftDestroy(accfftHandle plan);

/* The bytes of work area that a plan needs, or would need. */
accfftResult accfftGetSize(accfftHandle plan, size_t *workSize);
accfftResult accfftGetSize1d(accfftHandle plan, int nx, accfftType type, int batch,
                             size_t *workSize);
accfftResult accfftGetSize2d(accfftHandle plan, int nx, int ny, accfftType type, size_t *workSize);
accfftResult accfftGetSize3d(accfftHandle plan, int nx, int ny, int nz, accfftType type,
                             size_t *workSize);
accfftResult accfftGetSizeMany(accfftHandle plan, int rank, int *n, int *inembed, int istride,
                               int idist, int *onembed, int ostride, int odist, accfftType type,
                               int batch, size_t *workSize);
accfftResult accfftGetSizeMany64(accfftHandle plan, int rank, long long *n, long long *inembed,
                                 long long istride, long long idist, long long *onembed,
                                 long long ostride, long long odist, accfftType type,
                                 long long batch, size_t *workSize);
accfftResult accfftEstimate1d(int nx, accfftType type, int batch, size_t *workSize);
accfftResult accfftEstimate2d(int nx, int ny, accfftType type, size_t *workSize);
accfftResult accfftEstimate3d(int nx, int ny, int nz, accfftType type, size_t *workSize);
accfftResult accfftEstimateMany(int rank, int *n, int *inembed, int istride, int idist,
                                int *onembed, int ostride, int odist, accfftType type, int batch,
                                size_t *workSize);

/* With 0 before the plan is made, the program gives the work area itself, and keeps owning it. */
accfftResult accfftSetAutoAllocation(accfftHandle plan, int allocates);
accfftResult accfftSetWorkArea(accfftHandle plan, void *workArea);

/* The stream on which later transforms run. */
accfftResult accfftSetStream(accfftHandle plan, accStream_t stream);

/* Transform device memory, in place if the two pointers are equal. `direction` is ACCFFT_FORWARD or
 * ACCFFT_INVERSE. A transform to real numbers may overwrite its input. One that is not of the
 * plan's type gives ACCFFT_INVALID_PLAN or ACCFFT_EXEC_FAILED. Both pointers must be aligned for
 * complex numbers, even one to real numbers. */
accfftResult accfftExecC2C(accfftHandle plan, accfftComplex *input, accfftComplex *output,
                           int direction);
accfftResult accfftExecR2C(accfftHandle plan, accfftReal *input, accfftComplex *output);
accfftResult accfftExecC2R(accfftHandle plan, accfftComplex *input, accfftReal *output);
accfftResult accfftExecZ2Z(accfftHandle plan, accfftDoubleComplex *input,
                           accfftDoubleComplex *output, int direction);
accfftResult accfftExecD2Z(accfftHandle plan, accfftDoubleReal *input, accfftDoubleComplex *output);
accfftResult accfftExecZ2D(accfftHandle plan, accfftDoubleComplex *input, accfftDoubleReal *output);

/* ACCFFT_VERSION. */
accfftResult accfftGetVersion(int *version);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
