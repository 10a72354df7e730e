// The math functions that CUDA adds to the C library's. Each comes as name(double), namef(float)
// and, for most, name(float). Single precision is computed in double and rounded once.
#ifndef ACC_NEUTRAL_MATH_FUNCTIONS_H
#define ACC_NEUTRAL_MATH_FUNCTIONS_H

#include <math.h>

#include <acc/neutral/math/fallback.h>
#include <acc/neutral/math/special.h>

ACC_FALLBACK_ double rsqrt(double x) { return 1 / sqrt(x); }
ACC_FALLBACK_ float rsqrtf(float x) { return 1 / sqrtf(x); }
ACC_FALLBACK_ float rsqrt(float x) { return 1 / sqrtf(x); }
ACC_FALLBACK_ float exp10(float x) { return exp10f(x); }
ACC_FALLBACK_ float j0(float x) { return j0f(x); }
ACC_FALLBACK_ float j1(float x) { return j1f(x); }
ACC_FALLBACK_ float jn(int order, float x) { return jnf(order, x); }
ACC_FALLBACK_ float y0(float x) { return y0f(x); }
ACC_FALLBACK_ float y1(float x) { return y1f(x); }
ACC_FALLBACK_ float yn(int order, float x) { return ynf(order, x); }
ACC_FALLBACK_ void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }

ACC_FALLBACK_ void sincospi(double x, double *sine, double *cosine) {
  accDetail::sin_cos_pi(x, sine, cosine);
}
ACC_FALLBACK_ void sincospif(float x, float *sine, float *cosine) {
  double s, c;
  accDetail::sin_cos_pi(x, &s, &c);
  *sine = static_cast<float>(s);
  *cosine = static_cast<float>(c);
}
ACC_FALLBACK_ void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); }

#define ACC_FUNCTION_(name, ...)                                                                   \
  ACC_FALLBACK_ double name(double x) { __VA_ARGS__; }                                             \
  ACC_FALLBACK_ float name##f(float x) { return static_cast<float>(name<>(double{x})); }           \
  ACC_FALLBACK_ float name(float x) { return name##f<>(x); }

ACC_FUNCTION_(rcbrt, return accDetail::reciprocal_cube_root(x))
ACC_FUNCTION_(sinpi, double s, c; accDetail::sin_cos_pi(x, &s, &c); return s)
ACC_FUNCTION_(cospi, double s, c; accDetail::sin_cos_pi(x, &s, &c); return c)
ACC_FUNCTION_(erfinv, return accDetail::erf_inverse(x))
ACC_FUNCTION_(erfcinv, return accDetail::erfc_inverse(x))
ACC_FUNCTION_(erfcx, return accDetail::scaled_erfc(x))
ACC_FUNCTION_(normcdf, return accDetail::normal_cdf(x))
ACC_FUNCTION_(normcdfinv, return 0 - accDetail::root_two * accDetail::erfc_inverse(2 * x))
ACC_FUNCTION_(cyl_bessel_i0, return accDetail::bessel_i(0, x))
ACC_FUNCTION_(cyl_bessel_i1, return accDetail::bessel_i(1, x))

// Lengths of vectors, and with the prefix r their reciprocals.
#define ACC_NORMS_(r, f, Real, reciprocal)                                                         \
  ACC_FALLBACK_ Real r##norm##f(int count, const Real *values) {                                   \
    return accDetail::length_of(count, values, reciprocal);                                        \
  }                                                                                                \
  ACC_FALLBACK_ Real r##norm4d##f(Real a, Real b, Real c, Real d) {                                \
    const Real values[] = {a, b, c, d};                                                            \
    return r##norm##f<>(4, values);                                                                \
  }                                                                                                \
  ACC_FALLBACK_ Real r##norm3d##f(Real a, Real b, Real c) { return r##norm4d##f<>(a, b, c, 0); }

ACC_NORMS_(, , double, false)
ACC_NORMS_(, f, float, false)
ACC_NORMS_(r, , double, true)
ACC_NORMS_(r, f, float, true)
ACC_FALLBACK_ double rhypot(double a, double b) { return rnorm3d<>(a, b, 0); }
ACC_FALLBACK_ float rhypotf(float a, float b) { return rnorm3df<>(a, b, 0); }

#undef ACC_NORMS_
#undef ACC_FUNCTION_

#endif
