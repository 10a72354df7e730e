/* <acc/fp6.h>: accFp6_e2m3 and accFp6_e3m2, in place of <cuda_fp6.h>. They are as the types of
 * <acc/fp8.h>, which this includes, but have no NaN or infinity: those become the largest value.
 * Each takes a byte. accCvt_float_to_fp6 and its kin take accRoundNearest or accRoundZero. */
#ifndef ACC_FP6_H
#define ACC_FP6_H

#include <acc/detail/begin.h>

#include <acc/fp8.h>

#include ACC_BACKEND_PART_(fp6)

#include <acc/detail/end.h>

#endif
