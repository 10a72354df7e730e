// bfloat16: the 16-bit family under its names, and conversions to and from half.
#ifndef ACC_NEUTRAL_FLOAT16_BFLOAT16_H
#define ACC_NEUTRAL_FLOAT16_BFLOAT16_H

#include <acc/neutral/float16/half.h>

#ifdef __cplusplus
extern "C++" {

#define ACC_SCALAR_ accBfloat16
#define ACC_SCALAR_RAW_ accBfloat16_raw
#define ACC_PAIR_ accBfloat162
#define ACC_PAIR_RAW_ accBfloat162_raw
#define ACC_SIBLING_ __half
#define ACC_FORMAT_ accDetail::Float16Format<7>
#define ACC_NAMED_(before, after) before##bfloat16##after
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define ACC_WITH_CONVERSIONS_
#endif
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define ACC_WITH_SCALAR_OPERATORS_
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define ACC_WITH_PAIR_OPERATORS_
#endif
#include <acc/neutral/float16/family.h>

inline accBfloat162 __bfloat162bfloat162(accBfloat16 x) { return {x, x}; }

#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
inline accBfloat16::accBfloat16(__half x) : accBfloat16(__half2float(x)) {}
#endif
#ifndef __CUDA_NO_HALF_CONVERSIONS__
inline __half::__half(accBfloat16 x) : __half(__bfloat162float(x)) {}
#endif

} // extern "C++"
#endif
#endif
