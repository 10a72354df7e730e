// What the types of one, two and four small numbers have in common. The first is in the low bits.
#ifndef ACC_NEUTRAL_SMALL_FLOATS_PACKS_H
#define ACC_NEUTRAL_SMALL_FLOATS_PACKS_H

#include <acc/neutral/float16/bfloat16.h>
#include <acc/neutral/small_floats/format.h>

#include <type_traits>

namespace accDetail {

// Any source as a double. A NaN of a narrower type becomes the positive one with all bits set.
inline double widened(double x) { return x; }
inline double widened(float x) { return __builtin_isnan(x) ? same_bits<double>(~0ULL >> 1) : x; }
inline double widened(__half x) { return widened(__half2float(x)); }
inline double widened(accBfloat16 x) { return widened(__bfloat162float(x)); }

// An integer that a double cannot hold is rounded away from zero, as e8m0 rounds. The other formats
// saturate far below such integers.
template <class Integer_> double widened(Integer_ x) {
  const bool is_negative = x < Integer_{1} && x != 0;
  return is_negative ? round_to_real<double, Rounding::rd>(x)
                     : round_to_real<double, Rounding::ru>(x);
}

template <class Format_, class Pair_>
unsigned encode_pair(Pair_ pair, bool saturates = true, bool truncates = false) {
  return Format_::encode(widened(pair.x), saturates, truncates) |
         Format_::encode(widened(pair.y), saturates, truncates) << Format_::packed_bits;
}

template <class Format_> float decode_at(unsigned bits, int index) {
  return Format_::decode(bits >> index * Format_::packed_bits & ((1U << Format_::packed_bits) - 1));
}

template <class Format_> __half2 decode_pair(unsigned bits) {
  return __floats2half2_rn(decode_at<Format_>(bits, 0), decode_at<Format_>(bits, 1));
}

template <class Format_> struct SmallScalar {
  unsigned char __x;

  SmallScalar() = default;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define ACC_FROM_(Source)                                                                          \
  explicit SmallScalar(Source x) : __x(static_cast<unsigned char>(Format_::encode(widened(x)))) {}
#define ACC_TO_(Integer)                                                                           \
  explicit operator Integer() const {                                                              \
    return round_to_integer<Integer, Rounding::rz>(Format_::decode(__x));                          \
  }
#define ACC_BOTH_WAYS_(Integer) ACC_FROM_(Integer) ACC_TO_(Integer)
  // NOLINTEND(bugprone-macro-parentheses)
  ACC_FROM_(double)
  ACC_FROM_(float)
  ACC_FROM_(__half)
  ACC_FROM_(accBfloat16)
  ACC_BOTH_WAYS_(short)
  ACC_BOTH_WAYS_(unsigned short)
  ACC_BOTH_WAYS_(int)
  ACC_BOTH_WAYS_(unsigned)
  ACC_BOTH_WAYS_(long)
  ACC_BOTH_WAYS_(unsigned long)
  ACC_BOTH_WAYS_(long long)
  ACC_BOTH_WAYS_(unsigned long long)
  ACC_TO_(char)
  ACC_TO_(signed char)
  ACC_TO_(unsigned char)
#undef ACC_BOTH_WAYS_
#undef ACC_TO_
#undef ACC_FROM_

  explicit operator float() const { return Format_::decode(__x); }
  explicit operator double() const { return Format_::decode(__x); }
  explicit operator __half() const { return __float2half(Format_::decode(__x)); }
  explicit operator accBfloat16() const { return __float2bfloat16(Format_::decode(__x)); }
  explicit operator bool() const { return Format_::decode(__x) != 0; }
};

template <class Format_> struct SmallPair {
  using Bits_ =
      typename std::conditional<Format_::packed_bits == 8, unsigned short, unsigned char>::type;
  Bits_ __x;

  SmallPair() = default;
  explicit SmallPair(double2 pair) : __x(static_cast<Bits_>(encode_pair<Format_>(pair))) {}
  explicit SmallPair(float2 pair) : __x(static_cast<Bits_>(encode_pair<Format_>(pair))) {}
  explicit SmallPair(__half2 pair) : __x(static_cast<Bits_>(encode_pair<Format_>(pair))) {}
  explicit SmallPair(accBfloat162 pair) : __x(static_cast<Bits_>(encode_pair<Format_>(pair))) {}

  explicit operator __half2() const { return decode_pair<Format_>(__x); }
  explicit operator float2() const {
    return {decode_at<Format_>(__x, 0), decode_at<Format_>(__x, 1)};
  }
};

template <class Format_> struct SmallQuad {
  using Bits_ =
      typename std::conditional<Format_::packed_bits == 8, unsigned, unsigned short>::type;
  Bits_ __x;

  SmallQuad() = default;
  explicit SmallQuad(__half2 low, __half2 high) : __x(joined(low, high)) {}
  explicit SmallQuad(accBfloat162 low, accBfloat162 high) : __x(joined(low, high)) {}
  explicit SmallQuad(float4 all) : __x(joined(all)) {}
  explicit SmallQuad(double4 all) : __x(joined(all)) {}
  explicit SmallQuad(double4_16a all) : __x(joined(all)) {}
  explicit SmallQuad(const double4_32a &all) : __x(joined(all)) {}

  explicit operator float4() const {
    return {decode_at<Format_>(__x, 0), decode_at<Format_>(__x, 1), decode_at<Format_>(__x, 2),
            decode_at<Format_>(__x, 3)};
  }

private:
  template <class Pair_> static Bits_ joined(Pair_ low, Pair_ high) {
    return static_cast<Bits_>(encode_pair<Format_>(low) | encode_pair<Format_>(high)
                                                              << 2 * Format_::packed_bits);
  }
  template <class Quad_> static Bits_ joined(const Quad_ &all) {
    struct Pair_ {
      decltype(all.x) x, y;
    };
    return joined(Pair_{all.x, all.y}, Pair_{all.z, all.w});
  }
};

} // namespace accDetail

// Kernels read these types from memory that they wrote as words, hence may_alias.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define ACC_SMALL_TYPE_(name, Base, Format)                                                        \
  struct __attribute__((may_alias)) name : accDetail::Base<accDetail::Format> {                    \
    using Base::Base;                                                                              \
  };
#define ACC_SMALL_TYPES_(stem, suffix, Format)                                                     \
  ACC_SMALL_TYPE_(stem##_##suffix, SmallScalar, Format)                                            \
  ACC_SMALL_TYPE_(stem##x2_##suffix, SmallPair, Format)                                            \
  ACC_SMALL_TYPE_(stem##x4_##suffix, SmallQuad, Format)

// The conversions of bits. `parameters` follow the value. `choice` says from them whether to take
// the format First, and the last two arguments are those of `encode`.
#define ACC_SMALL_LIST_(...) __VA_ARGS__
#define ACC_SMALL_FROM_(stem, word, source, Scalar, Pair, Through, PairThrough, parameters, First, \
                        Second, choice, ...)                                                       \
  inline stem##_storage_t accCvt_##source##_to_##word(Scalar x, ACC_SMALL_LIST_ parameters) {      \
    const double wide = accDetail::widened(Through(x));                                            \
    return static_cast<stem##_storage_t>(choice ? accDetail::First::encode(wide, __VA_ARGS__)      \
                                                : accDetail::Second::encode(wide, __VA_ARGS__));   \
  }                                                                                                \
  inline stem##x2_storage_t accCvt_##source##2_to_##word##x2(Pair x, ACC_SMALL_LIST_ parameters) { \
    return static_cast<stem##x2_storage_t>(                                                        \
        choice ? accDetail::encode_pair<accDetail::First>(PairThrough(x), __VA_ARGS__)             \
               : accDetail::encode_pair<accDetail::Second>(PairThrough(x), __VA_ARGS__));          \
  }
#define ACC_SMALL_CONVERSIONS_(stem, word, parameters, First, Second, choice, ...)                 \
  ACC_SMALL_FROM_(stem, word, double, double, double2, double, double2, parameters, First, Second, \
                  choice, __VA_ARGS__)                                                             \
  ACC_SMALL_FROM_(stem, word, float, float, float2, float, float2, parameters, First, Second,      \
                  choice, __VA_ARGS__)                                                             \
  ACC_SMALL_FROM_(stem, word, halfraw, __half_raw, __half2_raw, __half, __half2, parameters,       \
                  First, Second, choice, __VA_ARGS__)                                              \
  ACC_SMALL_FROM_(stem, word, bfloat16raw, accBfloat16_raw, accBfloat162_raw, accBfloat16,         \
                  accBfloat162, parameters, First, Second, choice, __VA_ARGS__)                    \
  inline __half2_raw accCvt_##word##x2_to_halfraw2(stem##x2_storage_t x,                           \
                                                   stem##_interpretation_t format) {               \
    return choice ? accDetail::decode_pair<accDetail::First>(x)                                    \
                  : accDetail::decode_pair<accDetail::Second>(x);                                  \
  }                                                                                                \
  inline __half_raw accCvt_##word##_to_halfraw(stem##_storage_t x,                                 \
                                               stem##_interpretation_t format) {                   \
    return {accCvt_##word##x2_to_halfraw2(x, format).x};                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)

#endif
