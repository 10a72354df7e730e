/* <acc/half.h>: IEEE half precision for C++ host code and kernels, in place of <cuda_fp16.h>.
 *
 * The types (__half, __half2, half, half2) and their functions (__float2half, __hadd2, hexp, ...)
 * are part of the kernel dialect and keep their names. Every operation rounds to nearest even and
 * keeps subnormals. */
#ifndef ACC_HALF_H
#define ACC_HALF_H

#include <acc/target.h>

#ifdef ACC_BACKEND_CPU
#define ACC_HAS_HALF 1
#include <acc/cpu/float16/half.h>
#else
#include <cuda_fp16.h>
#endif

#define ACC_INF_FP16 __ushort_as_half((unsigned short)0x7c00)
#define ACC_NAN_FP16 __ushort_as_half((unsigned short)0x7fff)
#define ACC_MIN_DENORM_FP16 __ushort_as_half((unsigned short)0x0001)
#define ACC_MAX_NORMAL_FP16 __ushort_as_half((unsigned short)0x7bff)
#define ACC_NEG_ZERO_FP16 __ushort_as_half((unsigned short)0x8000)
#define ACC_ZERO_FP16 __ushort_as_half((unsigned short)0x0000)
#define ACC_ONE_FP16 __ushort_as_half((unsigned short)0x3c00)

#include <acc/target.h>

#endif
