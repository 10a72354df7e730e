// The functions that <acc/neutral/math/special.h> leaves to a backend.
#ifndef ACC_CPU_MATH_LONG_MATH_H
#define ACC_CPU_MATH_LONG_MATH_H

#include <acc/neutral/math/special.h>

// These need `long double`, which device code does not have, so they are in libacc_cpu.
extern "C" {
#pragma GCC visibility push(default)
double accCpuBesselI(int order, double x);
double accCpuReciprocalCubeRoot(double x);
double accCpuLength(int count, const double *values, int reciprocal);
#pragma GCC visibility pop
}

namespace accDetail {

inline double bessel_i(int order, double x) { return accCpuBesselI(order, x); }
inline double reciprocal_cube_root(double x) { return accCpuReciprocalCubeRoot(x); }
inline double length_of(int count, const double *values, bool reciprocal) {
  return accCpuLength(count, values, reciprocal);
}

} // namespace accDetail

#endif
