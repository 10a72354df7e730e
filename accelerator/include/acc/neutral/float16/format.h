// The bits of the two 16-bit floating-point formats, which differ only in where the fraction ends:
// half has 10 fraction bits and bfloat16 has 7.
//
// Arithmetic is done in float. That has more than twice the precision of either, so rounding its
// result again gives the correctly rounded sum, product, quotient or root.
#ifndef ACC_NEUTRAL_FLOAT16_FORMAT_H
#define ACC_NEUTRAL_FLOAT16_FORMAT_H

#include <acc/neutral/math/rounding.h>

namespace accDetail {

// The kernel compiler knows these two by their symbols, and has instructions for them.
#ifdef ACC_CPU_DEVICE_PASS
#define ACC_HALF_CONVERSION_(declaration, symbol)                                                  \
  inline __attribute__((__const__)) declaration __asm__(symbol);                                   \
  inline declaration
#else
#define ACC_HALF_CONVERSION_(declaration, symbol) inline __attribute__((always_inline)) declaration
#endif

// A workaround for GCC 12, whose -fipa-modref pass can drop the stores to a structure such as
// half2. That happens when the structure is passed to a function which GCC finds to be `const` only
// in a late pass. Reading the sign's mask from a variable keeps widen_half from being `const`.
// Kernel sources need no such read, since acc-cc turns the pass off for them.
#if defined(__GNUC__) && __GNUC__ < 13 && !defined(__clang__) && !defined(ACC_KERNEL_SOURCE)
template <class = void> struct Sign {
  static unsigned int bit;
};
template <class Unused_> unsigned int Sign<Unused_>::bit = 0x8000;
#define ACC_SIGN_BIT_ Sign<>::bit
#else
#define ACC_SIGN_BIT_ 0x8000
#endif

ACC_HALF_CONVERSION_(float widen_half(unsigned short bits), "acc.half.widen") {
#ifdef ACC_HAS_FLOAT16_INSTRUCTIONS_
  return same_bits<_Float16>(bits);
#endif
  const unsigned int word = bits, sign = (word & ACC_SIGN_BIT_) << 16, rest = word & 0x7fff;
  if (rest > 0x7c00) return same_bits<float>(0x7fffffffU);
  if (rest == 0x7c00) return same_bits<float>(sign | 0x7f800000U);
  if (rest >= 0x400) return same_bits<float>(sign | ((rest << 13) + (112U << 23)));
  return same_bits<float>(sign | same_bits<unsigned int>(static_cast<float>(rest) / (1 << 24)));
}

// A carry out of the fraction correctly raises the exponent.
ACC_HALF_CONVERSION_(unsigned short nearest_half(float x), "acc.half.narrow") {
#ifdef ACC_HAS_FLOAT16_INSTRUCTIONS_
  return same_bits<unsigned short>(static_cast<_Float16>(x));
#endif
  const auto word = same_bits<unsigned int>(x);
  const unsigned int sign = word >> 16 & 0x8000, rest = word & 0x7fffffffU;
  if (rest > 0x7f800000U) return 0x7fff;
  if (rest >= 143U << 23) return sign | 0x7c00;
  if (rest >= 113U << 23) return sign | (rest - (112U << 23) + 0xfff + (rest >> 13 & 1)) >> 13;
  // The last place of 0.5f is the least subnormal half, so the addition does the rounding.
  return sign | (same_bits<unsigned int>(same_bits<float>(rest) + 0.5f) & 0x7ff);
}

#undef ACC_HALF_CONVERSION_
#undef ACC_SIGN_BIT_

// a * b + c, where the product is exact. An inexact sum is moved to its odd neighbour, so that
// rounding it again cannot take it for a tie.
template <class Word_, class Real_> inline Real_ sum_rounded_to_odd(Real_ a, Real_ b, Real_ c) {
  const Real_ product = a * b, sum = product + c, part = sum - product;
  const Real_ error = (product - (sum - part)) + (c - part);
  auto word = same_bits<Word_>(sum);
  if (__builtin_islessgreater(error, Real_{0}) && (word & 1) == 0)
    word += (error > 0) == (sum > 0) ? 1 : -1;
  return same_bits<Real_>(word);
}

template <int fraction_bits> struct Float16Format {
  using Bits_ = unsigned short;
  static constexpr int least_exponent = 2 - (1 << (14 - fraction_bits));
  static constexpr Bits_ sign_bit = 0x8000, nan_bits = 0x7fff;
  static constexpr Bits_ infinity_bits = nan_bits >> fraction_bits << fraction_bits;

  __attribute__((always_inline)) static float decode(Bits_ bits) {
    if (fraction_bits == 10) return widen_half(bits);
    return same_bits<float>(static_cast<unsigned int>(bits) << 16);
  }

  __attribute__((always_inline)) static Bits_ nearest(float x) {
    if (fraction_bits == 10) return nearest_half(x);
    const auto word = same_bits<unsigned int>(x);
    if ((word & 0x7fffffffU) > 0x7f800000U) return nan_bits;
    return (word + 0x7fff + (word >> 16 & 1)) >> 16;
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

  // a * b + c, rounded once. A product of halves is exact in float; bfloat16 has too wide a range.
  static Bits_ fused(float a, float b, float c) {
    if (fraction_bits == 10) return nearest(sum_rounded_to_odd<int>(a, b, c));
    return encode<Rounding::rn>(sum_rounded_to_odd<long long, double>(a, b, c));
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
