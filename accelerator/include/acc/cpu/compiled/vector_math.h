// The common math functions, with no branch, table or call, so that a loop over threads that has
// them can be vectorised. The kernel compiler puts accCpuVector_NAME in the place of NAME.
//
// Single precision is computed in double and rounded once. Each result is less than one unit in the
// last place from the exact one, which is within the error that CUDA documents.
#ifndef ACC_CPU_COMPILED_VECTOR_MATH_H
#define ACC_CPU_COMPILED_VECTOR_MATH_H

namespace accDetail::vector {

constexpr double ln2 = 0x1.62e42fefa39efp-1, log2_e = 0x1.71547652b82fep0;
// Their sum is ln 2, and any exponent times the first is exact.
constexpr double ln2_high = 0x1.62e42feep-1, ln2_low = 0x1.a39ef35793c76p-33;
// Adding this rounds a number to a whole one, which the sum has in its low bits.
constexpr double rounder = 0x1.8p52;

inline unsigned long long bits_of(double x) { return __builtin_bit_cast(unsigned long long, x); }
inline double from_bits(unsigned long long bits) { return __builtin_bit_cast(double, bits); }
inline double clamped(double x, double most) { return x > most ? most : x < -most ? -most : x; }

// c0 + c1 * x + c2 * x^2 + ...
inline double series(double, double c0) { return c0; }
template <class... Rest_> inline double series(double x, double c0, Rest_... rest) {
  return c0 + x * series(x, rest...);
}

// 2^n, given n + rounder.
inline double power_of_two(double rounded) { return from_bits((bits_of(rounded) + 1023) << 52); }

// 2^x to 27 bits, over the range of a float.
inline double short_exp2(double x) {
  x = clamped(x, 200);
  const double rounded = x + rounder, rest = (x - (rounded - rounder)) * ln2;
  return power_of_two(rounded) *
         series(rest, 1, 1, 1. / 2, 1. / 6, 1. / 24, 1. / 120, 1. / 720, 1. / 5040);
}

// A normal number as 2^exponent * (1 + excess), with the second factor as near to 1 as can be.
struct Factors {
  double exponent, excess;
};

inline Factors factors_of(double x) {
  const unsigned long long one = bits_of(1), shifted = bits_of(x) + one - bits_of(0x1.6a09e6p-1);
  const unsigned long long biased = shifted >> 52;
  return {from_bits(bits_of(rounder) + biased) - (rounder + 1023),
          from_bits(bits_of(x) + one - (biased << 52)) - 1};
}

// `usual` is the logarithm of `x`, unless that is not positive and finite.
inline double any_logarithm(double x, double usual) {
  const double unusual = x == 0 ? -__builtin_inf() : x > 0 ? x : __builtin_nan("");
  return x > 0 && x < __builtin_inf() ? usual : unusual;
}

// log2(x) to 34 bits, for a float. The series is that of 2 * atanh(s).
inline double short_log2(double x) {
  const Factors factors = factors_of(x);
  const double s = factors.excess / (2 + factors.excess);
  const double ratio = series(s * s, 1, 1. / 3, 1. / 5, 1. / 7, 1. / 9, 1. / 11);
  return any_logarithm(x, factors.exponent + s * (2 * log2_e) * ratio);
}

inline double off_whole(double x) { return x - __builtin_rint(x); }

// sin(x + 2 pi * turns), for a float and a multiple of 1/4. 1 / (2 pi) comes in pieces of 28 bits.
// Each product is then exact, and so is taking the whole turns from it, however large x is.
inline double short_sine(double x, double turns) {
  const double first = off_whole(x * 0x28be60dp-28) + off_whole(x * 0xb939105p-56);
  const double parts[] = {off_whole(x * 0x4a7f09dp-84), off_whole(x * 0x5f47d4dp-112),
                          off_whole(x * 0x377036dp-140), x * 0x8a5664fp-168, x * 0x10e4107p-196};
  const double roughly = first + turns + parts[0] + parts[1] + parts[2] + parts[3];
  const double halves = 2 * roughly + rounder;
  // The nearest half turn goes first, so that the small parts are not lost beside it.
  const double rest = first + (turns - (halves - rounder) / 2) + parts[0] + parts[1] + parts[2] +
                      parts[3] + parts[4];
  const double angle = rest * 0x1.921fb54442d18p2;
  const double sine = angle * series(angle * angle, 1, -1. / 6, 1. / 120, -1. / 5040, 1. / 362880,
                                     -1. / 39916800, 1. / 6227020800);
  return from_bits(bits_of(sine) ^ bits_of(halves) << 63);
}

inline float narrow(double x) { return static_cast<float>(x); }

// The compiler drops those that the source does not need.
#define ACC_FORM_ extern "C" inline __attribute__((__used__))

ACC_FORM_ float accCpuVector_exp2f(float x) { return narrow(short_exp2(x)); }
ACC_FORM_ float accCpuVector_expf(float x) { return narrow(short_exp2(x * log2_e)); }
ACC_FORM_ float accCpuVector_exp10f(float x) { return narrow(short_exp2(x * 0x1.a934f0979a371p1)); }
ACC_FORM_ float accCpuVector_log2f(float x) { return narrow(short_log2(x)); }
ACC_FORM_ float accCpuVector_logf(float x) { return narrow(short_log2(x) * ln2); }
ACC_FORM_ float accCpuVector_log10f(float x) {
  return narrow(short_log2(x) * 0x1.34413509f79ffp-2);
}

ACC_FORM_ float accCpuVector_sinf(float x) { return x == 0 ? x : narrow(short_sine(x, 0)); }
ACC_FORM_ float accCpuVector_cosf(float x) { return narrow(short_sine(x, 0.25)); }

ACC_FORM_ float accCpuVector_tanhf(float x) {
  const double grown = short_exp2(x * (2 * log2_e));
  return __builtin_fabsf(x) < 0x1p-13f ? x : narrow((grown - 1) / (grown + 1));
}

ACC_FORM_ float accCpuVector_powf(float x, float y) {
  const float size = __builtin_fabsf(x);
  const bool is_whole = __builtin_rintf(y) == y;
  const bool is_odd = is_whole && __builtin_rintf(y / 2) != y / 2;
  float result = y == 0 || size == 1 ? 1 : narrow(short_exp2(y * short_log2(size)));
  if (is_odd) result = __builtin_copysignf(result, x);
  return x < 0 && size < __builtin_inff() && !is_whole ? __builtin_nanf("") : result;
}

ACC_FORM_ double accCpuVector_exp(double x) {
  x = clamped(x, 800);
  const double whole = (x * log2_e + rounder) - rounder;
  const double high = x - whole * ln2_high, low = whole * ln2_low, rest = high - low;
  const double beyond =
      rest * rest *
      series(rest, 1. / 2, 1. / 6, 1. / 24, 1. / 120, 1. / 720, 1. / 5040, 1. / 40320, 1. / 362880,
             1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800);
  // In two steps, since the power of two may be out of range by itself.
  const double half = whole / 2 + rounder;
  return (1 + (high + (beyond - low))) * power_of_two(half) *
         power_of_two(whole - (half - rounder) + rounder);
}

ACC_FORM_ double accCpuVector_log(double x) {
  const bool is_tiny = x < 0x1p-1000;
  const Factors factors = factors_of(is_tiny ? x * 0x1p64 : x);
  const double exponent = factors.exponent - (is_tiny ? 64 : 0), excess = factors.excess;
  const double s = excess / (2 + excess), square = s * s, bend = excess * excess / 2;
  const double beyond = square * series(square, 2. / 3, 2. / 5, 2. / 7, 2. / 9, 2. / 11, 2. / 13,
                                        2. / 15, 2. / 17, 2. / 19, 2. / 21);
  // 2 * s is excess - bend + s * bend, in which the largest term is exact.
  const double small = s * (bend + beyond) + exponent * ln2_low - bend;
  return any_logarithm(x, exponent * ln2_high + (excess + small));
}

#undef ACC_FORM_

} // namespace accDetail::vector

#endif
