/* <acc/fft_xt.h>: transforms over several devices, in place of <cufftXt.h>. It is part of the
 * library of <acc/fft.h>. */
#ifndef ACC_FFT_XT_H
#define ACC_FFT_XT_H

#include <acc/detail/begin.h>

#include <acc/fft.h>

#include ACC_BACKEND_PART_(fft_xt)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* accfftMakePlanMany64 and the Exec functions, with the types as arguments. The CPU lacks the types
 * of 16 bits, and gives ACCFFT_NOT_SUPPORTED. */
accfftResult accfftXtMakePlanMany(accfftHandle plan, int rank, long long *n, long long *inembed,
                                  long long istride, long long idist, accDataType inputType,
                                  long long *onembed, long long ostride, long long odist,
                                  accDataType outputType, long long batch, size_t *workSize,
                                  accDataType executionType);
accfftResult accfftXtExec(accfftHandle plan, void *input, void *output, int direction);

/* Before the plan is made: spreads it over 2 or more devices. `workSize` then gets a size for each.
 */
accfftResult accfftXtSetGPUs(accfftHandle plan, int count, int *devices);

/* Allocates a part of the plan's data on each of its devices. The caller frees it. A batch is
 * divided by transforms, and a single transform by its first dimension. Transforming that shuffles
 * it, so that it is divided by its second dimension, and transforming it again undoes this. In one
 * dimension, the shuffled order is not defined. On the CPU only complex data can be spread. */
accfftResult accfftXtMalloc(accfftHandle plan, accLibXtDesc **data, accfftXtSubFormat format);
accfftResult accfftXtFree(accLibXtDesc *data);

/* Copies between the host's array and spread data, or from shuffled data to data in natural order.
 * It waits for the devices. */
accfftResult accfftXtMemcpy(accfftHandle plan, void *to, void *from, accfftXtCopyType kind);

/* Transform spread data. Only a batch may be transformed out of place. */
accfftResult accfftXtExecDescriptorC2C(accfftHandle plan, accLibXtDesc *input, accLibXtDesc *output,
                                       int direction);
accfftResult accfftXtExecDescriptorZ2Z(accfftHandle plan, accLibXtDesc *input, accLibXtDesc *output,
                                       int direction);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
