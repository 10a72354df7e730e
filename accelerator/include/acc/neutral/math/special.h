// The special functions that CUDA has and the C library lacks, in double precision.
#ifndef ACC_NEUTRAL_MATH_SPECIAL_H
#define ACC_NEUTRAL_MATH_SPECIAL_H

#include <math.h>

namespace accDetail {

// The backend defines these three, which need `long double`. The first is the modified Bessel
// function of the first kind, of order 0 or 1, and the last a vector's length or its reciprocal.
inline double bessel_i(int order, double x);
inline double reciprocal_cube_root(double x);
inline double length_of(int count, const double *values, bool reciprocal);

// The range of double keeps the squares from overflowing.
inline float length_of(int count, const float *values, bool reciprocal) {
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    if (__builtin_isinf(values[i])) return reciprocal ? 0 : HUGE_VALF; // Even beside a NaN.
    sum += static_cast<double>(values[i]) * values[i];
  }
  return static_cast<float>(reciprocal ? 1 / sqrt(sum) : sqrt(sum));
}

inline constexpr double half_turn = 3.14159265358979323846;
inline constexpr double erf_slope = 1.12837916709551257390; // 2 / sqrt(pi)
inline constexpr double root_two = 1.41421356237309504880;

// Reduces by quarter turns before multiplying by pi, so that multiples of 1/2 give exact results.
inline void sin_cos_pi(double x, double *sine, double *cosine) {
  int quadrant = 0;
  const double rest = remquo(x, 0.5, &quadrant) * half_turn;
  const double s = sin(rest), c = cos(rest);
  const double sines[] = {s, c, -s, -c, s};
  *sine = sines[quadrant & 3] == 0 ? copysign(0.0, x) : sines[quadrant & 3];
  *cosine = sines[(quadrant & 3) + 1] + 0.0; // Adding zero turns -0 into +0.
}

// exp(x * x) * erfc(x). Where erfc would underflow, its asymptotic series takes over.
inline double scaled_erfc(double x) {
  if (x < -27) return HUGE_VAL;
  if (x < 26) {
    const double square = x * x;
    return exp(square) * erfc(x) * (1 + fma(x, x, -square));
  }
  double sum = 1;
  for (int k = 15; k > 0; k -= 2) sum = 1 - sum * k / (2 * x * x);
  return erf_slope / 2 * sum / x;
}

// The inverse of erf for |y| <= 1/2, by Newton's method from the start of its Taylor series.
inline double central_erf_inverse(double y) {
  const double z = y / erf_slope;
  double x = z * (1 + z * z * (1.0 / 3 + z * z * 7 / 30));
  for (int step = 0; step < 3 && x != 0; ++step) x -= (erf(x) - y) * exp(x * x) / erf_slope;
  return x;
}

// The inverse of erfc for 0 <= y <= 1/2. Newton's method runs on the logarithm, which stays smooth
// down to the least y, from formula 26.2.22 of Abramowitz and Stegun.
inline double tail_erfc_inverse(double y) {
  if (y == 0) return HUGE_VAL;
  const double log_y = log(y), t = sqrt(2 * (log(2.0) - log_y));
  double x = (t - (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t))) / root_two;
  for (int step = 0; step < 3; ++step) {
    const double scaled = scaled_erfc(x);
    x += (log(scaled) - fma(x, x, log_y)) * scaled / erf_slope;
  }
  return x;
}

inline double erf_inverse(double y) {
  return fabs(y) <= 0.5 ? central_erf_inverse(y) : copysign(tail_erfc_inverse(1 - fabs(y)), y);
}

inline double erfc_inverse(double y) { return y < 0.5 ? tail_erfc_inverse(y) : erf_inverse(1 - y); }

// erfc magnifies the rounding of x / sqrt(2) in the tail, so its first-order effect is put back.
inline double normal_cdf(double x) {
  if (fabs(x) > 40) return x > 0 ? 1 : 0;
  const double high = root_two / 2, low = -4.8336466567264565e-17; // 1 / sqrt(2) = high + low
  const double z = -x * high, lost = fma(-x, high, -z) - x * low;
  return (erfc(z) - lost * erf_slope * exp(-z * z)) / 2;
}

} // namespace accDetail

#endif
