/* <acc/complex.h>: complex numbers for C, C++ and kernels, in place of <cuComplex.h>.
 *
 * accFloatComplex (also accComplex) is float2 and accDoubleComplex is double2, with the real part
 * in x. These functions take accDoubleComplex, and with the suffix f accFloatComplex:
 *
 *   accCreal, accCimag, accCabs, accConj    of one number
 *   accCadd, accCsub, accCmul, accCdiv      of two
 *   accCfma(a, b, c)                        a * b + c
 *
 * make_accComplex, make_accFloatComplex and make_accDoubleComplex build a number from its parts;
 * accComplexFloatToDouble and accComplexDoubleToFloat change its precision. */
#ifndef ACC_COMPLEX_H
#define ACC_COMPLEX_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(complex)

#include <acc/detail/end.h>

#endif
