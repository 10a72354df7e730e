// libcu++'s numeric_limits knows the 16-bit types. The host's would give 0 for each of their
// limits.
#ifndef ACC_NEUTRAL_CXX_LIMITS_H
#define ACC_NEUTRAL_CXX_LIMITS_H

#include <limits>

struct __half;
struct __half_raw;
struct accBfloat16;
struct accBfloat16_raw;

namespace accDetail {

// What is not said here is as for float.
template <class Value_, class Raw_, int Fraction_>
class Float16Limits : public std::numeric_limits<float> {
  static constexpr unsigned short unit_ = 1 << Fraction_, infinity_ = 0x8000 - unit_;
  static constexpr Value_ from_(int bits) { return Raw_{static_cast<unsigned short>(bits)}; }
  static constexpr Value_ power_(int exponent) {
    return from_((max_exponent - 1 + exponent) * unit_);
  }

public:
  // 301 / 1000 is near enough to log10(2).
  static constexpr int digits = Fraction_ + 1, digits10 = Fraction_ * 301 / 1000;
  static constexpr int max_digits10 = digits * 301 / 1000 + 2;
  static constexpr int max_exponent = 1 << (14 - Fraction_), min_exponent = 3 - max_exponent;
  static constexpr int max_exponent10 = max_exponent * 301 / 1000;
  static constexpr int min_exponent10 = (min_exponent - 1) * 301 / 1000;

  static constexpr Value_(min)() { return from_(unit_); }
  static constexpr Value_(max)() { return from_(infinity_ - 1); }
  static constexpr Value_ lowest() { return from_(0x8000 + infinity_ - 1); }
  static constexpr Value_ epsilon() { return power_(-Fraction_); }
  static constexpr Value_ round_error() { return power_(-1); }
  static constexpr Value_ infinity() { return from_(infinity_); }
  static constexpr Value_ quiet_NaN() { return from_(infinity_ + unit_ / 2); }
  static constexpr Value_ signaling_NaN() { return from_(infinity_ + unit_ / 4); }
  static constexpr Value_ denorm_min() { return from_(1); }
};

} // namespace accDetail

namespace acc::cxx::std {

template <class Value_> class numeric_limits : public ::std::numeric_limits<Value_> {};
template <class Value_> class numeric_limits<const Value_> : public numeric_limits<Value_> {};
template <class Value_> class numeric_limits<volatile Value_> : public numeric_limits<Value_> {};
template <class Value_>
class numeric_limits<const volatile Value_> : public numeric_limits<Value_> {};
template <>
class numeric_limits<__half> : public accDetail::Float16Limits<__half, __half_raw, 10> {};
template <>
class numeric_limits<accBfloat16>
    : public accDetail::Float16Limits<accBfloat16, accBfloat16_raw, 7> {};

} // namespace acc::cxx::std

#endif
