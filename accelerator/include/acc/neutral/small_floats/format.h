// The bits of the formats of 8 bits and fewer. A double holds any of their values, and any
// source's.
#ifndef ACC_NEUTRAL_SMALL_FLOATS_FORMAT_H
#define ACC_NEUTRAL_SMALL_FLOATS_FORMAT_H

#include <acc/neutral/math/rounding.h>

namespace accDetail {

inline double power_of_two(int exponent) {
  return same_bits<double>(static_cast<unsigned long long>(1023 + exponent) << 52);
}

inline int exponent_of(double x) {
  return static_cast<int>(same_bits<unsigned long long>(x) >> 52 & 0x7ff) - 1023;
}

// `reserved` is how many of the highest codes are no numbers. If there are several, the first is
// infinity.
template <int exponent_bits, int fraction_bits, unsigned reserved> struct SmallFormat {
  static constexpr int least_exponent = 2 - (1 << (exponent_bits - 1));
  static constexpr unsigned sign_bit = 1U << (exponent_bits + fraction_bits);
  static constexpr unsigned largest = sign_bit - 1 - reserved;
  static constexpr int packed_bits = sign_bit > 8 ? 8 : 4;

  static unsigned encode(double x, bool saturates = true, bool truncates = false) {
    const unsigned sign = __builtin_signbit(x) ? sign_bit : 0;
    if (__builtin_isnan(x)) {
      const bool has_low_bit = reserved < 2 || same_bits<unsigned long long>(x) >> 50 & 1;
      return (reserved ? sign : 0) | (sign_bit - 2 + has_low_bit);
    }
    const double size = __builtin_fmin(__builtin_fabs(x), 1e9);
    const int exponent = exponent_of(size) > least_exponent ? exponent_of(size) : least_exponent;
    const double steps = size * power_of_two(fraction_bits - exponent);
    const auto whole = static_cast<unsigned>(steps);
    const double rest = steps - whole;
    const bool rounds_up = !truncates && (rest > 0.5 || (rest == 0.5 && whole % 2));
    const unsigned code =
        (static_cast<unsigned>(exponent - least_exponent) << fraction_bits) + whole + rounds_up;
    if (code <= largest) return sign | code;
    if (saturates || !reserved) return sign | largest;
    return sign | (largest + 1);
  }

  static float decode(unsigned bits) {
    const unsigned code = bits & (sign_bit - 1), one = 1U << fraction_bits;
    if (code > largest && (reserved == 1 || code > largest + 1))
      return same_bits<float>(0x7fffffffU);
    const int above_least = code < one ? 0 : static_cast<int>(code >> fraction_bits) - 1;
    const double size = code > largest
                            ? __builtin_inf()
                            : (code - above_least * one) *
                                  power_of_two(least_exponent + above_least - fraction_bits);
    return static_cast<float>(bits & sign_bit ? -size : size);
  }
};

using E4M3 = SmallFormat<4, 3, 1>;
using E5M2 = SmallFormat<5, 2, 4>;
using E2M3 = SmallFormat<2, 3, 0>;
using E3M2 = SmallFormat<3, 2, 0>;
using E2M1 = SmallFormat<2, 1, 0>;

// A power of two, with no sign and no zero.
struct E8M0 {
  static constexpr int packed_bits = 8, bias = 127;
  static constexpr unsigned not_a_number = 0xff;

  static unsigned encode(double x, bool saturates = true, bool truncates = false) {
    if (__builtin_isnan(x)) return not_a_number;
    const bool is_inexact = same_bits<unsigned long long>(x) << 12 != 0;
    const int code = exponent_of(x) + bias + (!truncates && is_inexact);
    if (code < static_cast<int>(not_a_number)) return code > 0 ? static_cast<unsigned>(code) : 0;
    return not_a_number - (saturates || (truncates && !__builtin_isinf(x)));
  }

  static float decode(unsigned bits) {
    if (bits == not_a_number) return same_bits<float>(0x7fff0000U);
    return static_cast<float>(power_of_two(static_cast<int>(bits) - bias));
  }
};

} // namespace accDetail

#endif
