/* <acc/bfloat16.h>: bfloat16 for C++ host code and kernels, in place of <cuda_bf16.h>.
 *
 * accBfloat16 is one value and accBfloat162 a pair; accBfloat16_raw and accBfloat162_raw hold their
 * bits. The functions (__float2bfloat16, __hadd2, hexp, ...) are part of the kernel dialect and
 * keep their names. This header includes <acc/half.h>. */
#ifndef ACC_BFLOAT16_H
#define ACC_BFLOAT16_H

#include <acc/detail/begin.h>

#include <acc/half.h>

#include ACC_BACKEND_PART_(bfloat16)

#include <acc/detail/end.h>

#endif
