/* <acc/fp8.h>: floating-point types of 8 bits for C++ host code and kernels, in place of
 * <cuda_fp8.h>. It includes <acc/bfloat16.h>.
 *
 *   accFp8_e4m3   up to 448, with a NaN and no infinity
 *   accFp8_e5m2   up to 57344, with both
 *   accFp8_e8m0   a power of two, for scales
 *
 * accFp8x2_... and accFp8x4_... pack two and four, and `__x` holds the bits. They have no
 * arithmetic, only explicit conversions. Those round to nearest even, or for e8m0 upwards, and
 * saturate. accCvt_float_to_fp8 and its kin convert the bits, with a choice of ACC_SATFINITE or
 * ACC_NOSAT, and for e8m0 of accRoundZero or accRoundPosInf. */
#ifndef ACC_FP8_H
#define ACC_FP8_H

#include <acc/detail/begin.h>

#include <acc/bfloat16.h>

#include ACC_BACKEND_PART_(fp8)

#include <acc/detail/end.h>

#endif
