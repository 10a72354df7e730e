// What the collectives know of numbers: their limits, and the order of their bits.
#ifndef ACC_NEUTRAL_COLLECTIVES_TRAITS_H
#define ACC_NEUTRAL_COLLECTIVES_TRAITS_H

#include <cstdint>
#include <type_traits>

#include <acc/neutral/cxx/limits.h>

namespace accDetail {

template <class Value_>
inline constexpr bool is_real =
    std::is_floating_point_v<Value_> || std::is_same_v<Value_, __half> ||
    std::is_same_v<Value_, accBfloat16>;

template <class Value_>
inline constexpr bool is_radix_key =
    (is_real<Value_> || std::is_integral_v<Value_>) && sizeof(Value_) <= 8;

template <size_t bytes_>
using UnsignedOfSize =
    std::conditional_t<bytes_ <= 2, std::conditional_t<bytes_ == 1, unsigned char, unsigned short>,
                       std::conditional_t<bytes_ == 4, unsigned int, unsigned long long>>;

// Bits whose unsigned order is the keys' order. The two zeros count as equal.
template <class Key_> inline uint64_t ordered_bits(const Key_ &key) {
  static_assert(is_radix_key<Key_>, "keys must be numbers");
  constexpr uint64_t sign = 1ULL << (8 * sizeof key - 1);
  uint64_t bits = 0;
  __builtin_memcpy(&bits, &key, sizeof key);
  if (is_real<Key_>) return bits > sign ? ~bits : bits | sign;
  return std::is_signed_v<Key_> ? bits ^ sign : bits;
}

template <class Value_, class = void> struct NumberTraits {};

template <class Value_> struct NumberTraits<Value_, std::enable_if_t<is_radix_key<Value_>>> {
  using UnsignedBits =
      std::conditional_t<std::is_same_v<Value_, long> || std::is_same_v<Value_, unsigned long>,
                         unsigned long, UnsignedOfSize<sizeof(Value_)>>;

private:
  static constexpr UnsignedBits all_ = static_cast<UnsignedBits>(~0ULL);
  static constexpr UnsignedBits sign_ =
      is_real<Value_> || std::is_signed_v<Value_> ? all_ ^ (all_ >> 1) : 0;

public:
  static constexpr UnsignedBits LOWEST_KEY = is_real<Value_> ? all_ : sign_;
  static constexpr UnsignedBits MAX_KEY = all_ ^ sign_;

  static UnsignedBits TwiddleIn(UnsignedBits bits) {
    return bits ^ (is_real<Value_> && (bits & sign_) ? all_ : sign_);
  }
  static UnsignedBits TwiddleOut(UnsignedBits bits) {
    return bits ^ (is_real<Value_> && !(bits & sign_) ? all_ : sign_);
  }
  static Value_ Max() { return (acc::cxx::std::numeric_limits<Value_>::max)(); }
  static Value_ Lowest() { return acc::cxx::std::numeric_limits<Value_>::lowest(); }
};

constexpr int log2_rounded_up(long long value) {
  return value <= 1 ? 0 : 1 + log2_rounded_up((value + 1) / 2);
}

} // namespace accDetail

namespace acc {

template <class Value_> struct NumericTraits : accDetail::NumberTraits<Value_> {};
template <class Value_> struct Traits : NumericTraits<std::remove_cv_t<Value_>> {};

template <int value_> struct Log2 {
  static constexpr int VALUE = accDetail::log2_rounded_up(value_);
};
template <int value_> struct PowerOfTwo {
  static constexpr bool VALUE = (value_ & (value_ - 1)) == 0;
};

template <class Value_> struct Uninitialized {
  Value_ &Alias() { return reinterpret_cast<Value_ &>(storage); }
  alignas(Value_) unsigned char storage[sizeof(Value_)];
};

} // namespace acc

#endif
