// The bits of the two 16-bit floating-point formats, which differ only in where the fraction ends:
// half has 10 fraction bits and bfloat16 has 7.
//
// Arithmetic is done in float. That has more than twice the precision of either, so rounding its
// result again gives the correctly rounded sum, product, quotient or root.
#ifndef ACC_CPU_FLOAT16_FORMAT_H
#define ACC_CPU_FLOAT16_FORMAT_H

#include <acc/cpu/math/rounding.h>

namespace accDetail {

template <int fraction_bits> struct Float16Format {
  using Bits_ = unsigned short;
  static constexpr int least_exponent = 2 - (1 << (14 - fraction_bits));
  static constexpr Bits_ sign_bit = 0x8000, nan_bits = 0x7fff;
  static constexpr Bits_ infinity_bits = nan_bits >> fraction_bits << fraction_bits;

  // The two common conversions are always inlined. That is faster, and it steers clear of a fault
  // in GCC 12's -fipa-modref, which loses stores around calls that it finds to be const only late.
  __attribute__((always_inline)) static float decode(Bits_ bits) {
    const unsigned int word = bits, sign = (word & sign_bit) << 16, rest = word & nan_bits;
    if (fraction_bits == 7) return same_bits<float>(word << 16);
    if (rest > infinity_bits) return same_bits<float>(0x7fffffffU);
    if (rest == infinity_bits) return same_bits<float>(sign | 0x7f800000U);
    if (rest >= 0x400) return same_bits<float>(sign | ((rest << 13) + (112U << 23)));
    return same_bits<float>(sign | same_bits<unsigned int>(static_cast<float>(rest) / (1 << 24)));
  }

  // A carry out of the fraction correctly raises the exponent.
  __attribute__((always_inline)) static Bits_ nearest(float x) {
    const auto word = same_bits<unsigned int>(x);
    const unsigned int sign = word >> 16 & sign_bit, rest = word & 0x7fffffffU;
    if (rest > 0x7f800000U) return nan_bits;
    if (fraction_bits == 7) return (word + 0x7fff + (word >> 16 & 1)) >> 16;
    if (rest >= 143U << 23) return sign | infinity_bits;
    if (rest >= 113U << 23) return sign | (rest - (112U << 23) + 0xfff + (rest >> 13 & 1)) >> 13;
    // The last place of 0.5f is the least subnormal half, so the addition does the rounding.
    return sign | (same_bits<unsigned int>(same_bits<float>(rest) + 0.5f) & 0x7ff);
  }

  template <Rounding mode> static Bits_ encode(float x) {
    return mode == Rounding::rn ? nearest(x) : encode<mode>(static_cast<double>(x));
  }

  template <Rounding mode> static Bits_ encode(double x) {
    if (__builtin_isnan(x)) return nan_bits;
    const auto word = same_bits<unsigned long long>(x);
    const Bits_ sign = word >> 48 & sign_bit;
    if (x == 0 || __builtin_isinf(x)) return sign | (x == 0 ? 0 : infinity_bits);

    const int above_least = static_cast<int>(word >> 52 & 0x7ff) - 1023 - least_exponent;
    const int wanted_shift = 52 - fraction_bits - (above_least < 0 ? above_least : 0);
    const int shift = wanted_shift < 60 ? wanted_shift : 60;
    const unsigned long long significand = (word & ~0ULL >> 12) | 1ULL << 52;
    const unsigned long long lost = significand & ~(~0ULL << shift), tie = 1ULL << (shift - 1);
    unsigned long long kept = significand >> shift;
    if (above_least > 0) kept += static_cast<unsigned long long>(above_least) << fraction_bits;

    const bool outward = mode == (sign ? Rounding::rd : Rounding::ru);
    if (mode == Rounding::rn ? lost + (kept & 1) > tie : outward && lost != 0) ++kept;
    if (kept < infinity_bits) return sign | kept;
    return sign | (mode == Rounding::rn || outward ? infinity_bits : infinity_bits - 1);
  }

  // Bits that a double cannot hold are folded into one that it can, which rounds the same way.
  template <Rounding mode, class Integer_> static Bits_ encode(Integer_ x) {
    const bool negative = x < Integer_{1} && x != 0;
    unsigned long long size = static_cast<unsigned long long>(x);
    if (negative) size = 0 - size;
    if (size >> 53 != 0) size = (size | ((size & 0x7ff) + 0x7ff)) & ~0x7ffULL;
    return encode<mode>(negative ? -static_cast<double>(size) : static_cast<double>(size));
  }

  // a * b + c, rounded once. The product is exact in double. An inexact sum is moved to its odd
  // neighbour, so that it cannot be taken for a tie.
  static Bits_ fused(double a, double b, double c) {
    const double product = a * b, sum = product + c, part = sum - product;
    const double error = (product - (sum - part)) + (c - part);
    auto word = same_bits<long long>(sum);
    if (__builtin_islessgreater(error, 0.0) && (word & 1) == 0)
      word += (error > 0) == (sum > 0) ? 1 : -1;
    return encode<Rounding::rn>(same_bits<double>(word));
  }

  static constexpr bool is_nan(Bits_ bits) { return (bits & nan_bits) > infinity_bits; }

  // The lesser or greater value, with -0 below +0. A NaN counts only if both are.
  static Bits_ extreme(Bits_ a, Bits_ b, bool greatest) {
    if (is_nan(a)) return is_nan(b) ? nan_bits : b;
    if (is_nan(b)) return a;
    const bool a_is_greater = (a | b) & sign_bit ? a < b : a > b;
    return a_is_greater == greatest ? a : b;
  }
};

} // namespace accDetail

#endif
