/* <acc/bfloat16.h>: bfloat16 for C++ host code and kernels, in place of <cuda_bf16.h>.
 *
 * accBfloat16 is one value and accBfloat162 a pair; accBfloat16_raw and accBfloat162_raw hold their
 * bits. The functions (__float2bfloat16, __hadd2, hexp, ...) are part of the kernel dialect and
 * keep their names. This header includes <acc/half.h>. */
#ifndef ACC_BFLOAT16_H
#define ACC_BFLOAT16_H

#include <acc/half.h>

#ifdef ACC_BACKEND_CPU
#define ACC_HAS_BFLOAT16 1
#include <acc/cpu/float16/bfloat16.h>
#else
#include <cuda_bf16.h>
#define accBfloat16 __nv_bfloat16
#define accBfloat162 __nv_bfloat162
#define accBfloat16_raw __nv_bfloat16_raw
#define accBfloat162_raw __nv_bfloat162_raw
#endif

#define ACC_INF_BF16 __ushort_as_bfloat16((unsigned short)0x7f80)
#define ACC_NAN_BF16 __ushort_as_bfloat16((unsigned short)0x7fff)
#define ACC_MIN_DENORM_BF16 __ushort_as_bfloat16((unsigned short)0x0001)
#define ACC_MAX_NORMAL_BF16 __ushort_as_bfloat16((unsigned short)0x7f7f)
#define ACC_NEG_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x8000)
#define ACC_ZERO_BF16 __ushort_as_bfloat16((unsigned short)0x0000)
#define ACC_ONE_BF16 __ushort_as_bfloat16((unsigned short)0x3f80)

#include <acc/target.h>

#endif
