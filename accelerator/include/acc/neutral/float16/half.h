// Half precision: the 16-bit family under half's names.
#ifndef ACC_NEUTRAL_FLOAT16_HALF_H
#define ACC_NEUTRAL_FLOAT16_HALF_H

#include <acc/neutral/vector_types.h>

#ifdef __cplusplus
extern "C++" {

struct __half;
struct accBfloat16;

#define ACC_SCALAR_ __half
#define ACC_SCALAR_RAW_ __half_raw
#define ACC_PAIR_ __half2
#define ACC_PAIR_RAW_ __half2_raw
#define ACC_SIBLING_ accBfloat16
#define ACC_FORMAT_ accDetail::Float16Format<10>
#define ACC_NAMED_(before, after) before##half##after
// Builds of PyTorch extensions define these, and then supply their own operators.
#ifndef __CUDA_NO_HALF_CONVERSIONS__
#define ACC_WITH_CONVERSIONS_
#endif
#ifndef __CUDA_NO_HALF_OPERATORS__
#define ACC_WITH_SCALAR_OPERATORS_
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
#define ACC_WITH_PAIR_OPERATORS_
#endif
#include <acc/neutral/float16/family.h>

inline __half2 __half2half2(__half x) { return {x, x}; }

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

} // extern "C++"
#endif
#endif
