// The functions of <acc/cpu/math/long_math.h>, which work in `long double`.
#include <math.h>

#pragma GCC visibility push(default)
double accCpuBesselI(int order, double x);
double accCpuReciprocalCubeRoot(double x);
double accCpuLength(int count, const double *values, int reciprocal);
#pragma GCC visibility pop

// By its power series. All terms have one sign, and there are at most some hundreds of them before
// the result overflows.
double accCpuBesselI(int order, double x) {
  long double term = order == 0 ? 1 : x / 2;
  if (!(fabs(x) < 720)) return (double)(term * fabs(x) * HUGE_VAL);
  long double quarter_square = (long double)x * x / 4, sum = term;
  for (int k = 1; fabsl(term) > fabsl(sum) * 0x1p-60L; ++k) {
    term *= quarter_square / (k * (k + order));
    sum += term;
  }
  return (double)sum;
}

double accCpuReciprocalCubeRoot(double x) { return (double)(1 / cbrtl(x)); }

// The range of long double keeps the squares from overflowing.
double accCpuLength(int count, const double *values, int reciprocal) {
  long double sum = 0;
  for (int i = 0; i < count; ++i) {
    if (isinf(values[i])) return reciprocal ? 0 : HUGE_VAL; // Even beside a NaN.
    sum += (long double)values[i] * values[i];
  }
  return (double)(reciprocal ? 1 / sqrtl(sum) : sqrtl(sum));
}
