/* <acc/math_constants.h>: named numbers for C, C++ and kernels, in place of <math_constants.h>.
 *
 * The suffix _F marks a float. _HI and _LO are a constant's nearest value and the remainder. In the
 * names, PIO2 is pi / 2, L2E is log2(e), L2T is log2(10), LG is log10 and LNT is log(10). On CUDA,
 * the infinities, NaNs and other special values can be used only in device code.
 * acc/neutral/values/math_constants.h lists them. */
#ifndef ACC_MATH_CONSTANTS_H
#define ACC_MATH_CONSTANTS_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(math_constants)

#include <acc/detail/end.h>

#endif
