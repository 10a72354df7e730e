// A 16-bit floating-point type, its pair type and their functions.
//
// half and bfloat16 have the same interface, and it must consist of plain overloads so that
// arguments convert as they do on CUDA. So this file and its parts have no include guard: each type
// defines the macros below and includes it.
//
//   ACC_SCALAR_, ACC_PAIR_, ACC_SCALAR_RAW_, ACC_PAIR_RAW_   the types to define
//   ACC_SIBLING_               the other scalar type
//   ACC_FORMAT_                the Float16Format
//   ACC_NAMED_(before, after)  a function name with the type's word in the middle
//   ACC_WITH_CONVERSIONS_, ACC_WITH_SCALAR_OPERATORS_, ACC_WITH_PAIR_OPERATORS_   optional parts

#include <math.h>
#include <string.h>
#include <utility>

#include <acc/neutral/float16/format.h>

#define ACC_BITS_(x) ACC_NAMED_(__, _as_ushort)(x)
#define ACC_FROM_BITS_(bits) ACC_NAMED_(__ushort_as_, )(bits)
#define ACC_WIDEN_(x) ACC_NAMED_(__, 2float)(x)
#define ACC_NARROW_(x) ACC_NAMED_(__float2, )(x)

#include <acc/neutral/float16/types.h>

#include <acc/neutral/float16/conversions.h>

#include <acc/neutral/float16/arithmetic.h>
#ifdef ACC_KERNEL_SOURCE
#include <acc/neutral/float16/kernel.h>
#endif

#undef ACC_BITS_
#undef ACC_FROM_BITS_
#undef ACC_WIDEN_
#undef ACC_NARROW_
#undef ACC_SCALAR_
#undef ACC_SCALAR_RAW_
#undef ACC_PAIR_
#undef ACC_PAIR_RAW_
#undef ACC_SIBLING_
#undef ACC_FORMAT_
#undef ACC_NAMED_
#undef ACC_WITH_CONVERSIONS_
#undef ACC_WITH_SCALAR_OPERATORS_
#undef ACC_WITH_PAIR_OPERATORS_
