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

#include <acc/target.h>

#ifdef ACC_BACKEND_CPU
#define ACC_HAS_COMPLEX 1
#include <acc/cpu/complex.h>
#else
#include <cuComplex.h>
#define accComplex cuComplex
#define accFloatComplex cuFloatComplex
#define accDoubleComplex cuDoubleComplex
#define make_accComplex make_cuComplex
#define make_accFloatComplex make_cuFloatComplex
#define make_accDoubleComplex make_cuDoubleComplex
#define accCreal cuCreal
#define accCrealf cuCrealf
#define accCimag cuCimag
#define accCimagf cuCimagf
#define accCabs cuCabs
#define accCabsf cuCabsf
#define accConj cuConj
#define accConjf cuConjf
#define accCadd cuCadd
#define accCaddf cuCaddf
#define accCsub cuCsub
#define accCsubf cuCsubf
#define accCmul cuCmul
#define accCmulf cuCmulf
#define accCdiv cuCdiv
#define accCdivf cuCdivf
#define accCfma cuCfma
#define accCfmaf cuCfmaf
#define accComplexFloatToDouble cuComplexFloatToDouble
#define accComplexDoubleToFloat cuComplexDoubleToFloat
#endif

#include <acc/target.h>

#endif
