// Intrinsics that treat a 32-bit word as four bytes or two half words, and work lane by lane.
//
// A name ends in its number of lanes. Before that, s or u says how lanes are read, and ss or us
// that the result saturates. The __vi family (three-way min and max) also comes for whole words.
#ifndef ACC_NEUTRAL_MATH_PACKED_H
#define ACC_NEUTRAL_MATH_PACKED_H

#include <limits>
#include <stdint.h>

#include <acc/neutral/math/min_max.h>
#include <acc/neutral/math/rounding.h>
#include <acc/neutral/vector_types.h>

namespace accDetail {

template <class Lane_> inline constexpr int lanes_in_word = 4 / sizeof(Lane_);

template <class Lane_> inline long long lane_of(unsigned int word, int index) {
  return static_cast<Lane_>(word >> 8 * sizeof(Lane_) * index);
}

template <class Lane_> inline long long saturated(long long x) {
  using Limits_ = std::numeric_limits<Lane_>;
  return lesser_of<long long>(greater_of<long long>(x, (Limits_::min)()), (Limits_::max)());
}

// Packs the low bits of operation(a, b, c) for each lane.
template <class Lane_, class Operation_>
inline unsigned int each_lane(Operation_ operation, unsigned int a, unsigned int b = 0,
                              unsigned int c = 0) {
  unsigned int word = 0;
  for (int i = 0; i < lanes_in_word<Lane_>; ++i) {
    const long long lane =
        operation(lane_of<Lane_>(a, i), lane_of<Lane_>(b, i), lane_of<Lane_>(c, i));
    word |= (static_cast<unsigned int>(lane) & ~0U >> (32 - 8 * sizeof(Lane_)))
            << 8 * sizeof(Lane_) * i;
  }
  return word;
}

template <class Lane_> inline unsigned int sum_of_distances(unsigned int a, unsigned int b) {
  unsigned int sum = 0;
  for (int i = 0; i < lanes_in_word<Lane_>; ++i)
    sum += __builtin_llabs(lane_of<Lane_>(a, i) - lane_of<Lane_>(b, i));
  return sum;
}

// Adds the products of a's lanes and b's bytes, from byte `first` on, to `sum`.
template <class Lane_, class Byte_>
inline unsigned int dot_product(unsigned int a, unsigned int b, int first, unsigned int sum) {
  for (int i = 0; i < lanes_in_word<Lane_>; ++i)
    sum += static_cast<unsigned int>(lane_of<Lane_>(a, i) * lane_of<Byte_>(b, first + i));
  return sum;
}

} // namespace accDetail

// Defines `name` from an expression in the lanes x, y and z. Being a template, it costs little
// unless it is used.
#define ACC_LANES_(Word, name, Lane, parameters, expression, ...)                                  \
  template <class Element_ = Lane> inline Word name parameters {                                   \
    using namespace accDetail;                                                                     \
    const auto operation = []([[maybe_unused]] long long x, [[maybe_unused]] long long y,          \
                              [[maybe_unused]] long long z) -> long long { return expression; };   \
    return static_cast<Word>(each_lane<Element_>(operation, __VA_ARGS__));                         \
  }
#define ACC_UNARY_(name, Lane, expression)                                                         \
  ACC_LANES_(unsigned int, name, Lane, (unsigned int a), expression, a)
#define ACC_BINARY_(name, Lane, expression)                                                        \
  ACC_LANES_(unsigned int, name, Lane, (unsigned int a, unsigned int b), expression, a, b)
#define ACC_COMPARISON_(name, Lane, test)                                                          \
  ACC_BINARY_(__vcmp##name, Lane, (test) ? -1 : 0) ACC_BINARY_(__vset##name, Lane, (test) ? 1 : 0)

#define ACC_WITH_SIGN_(sign, count, Lane)                                                          \
  ACC_BINARY_(__vadd##sign##s##count, Lane, saturated<Element_>(x + y))                            \
  ACC_BINARY_(__vsub##sign##s##count, Lane, saturated<Element_>(x - y))                            \
  ACC_BINARY_(__vabsdiff##sign##count, Lane, __builtin_llabs(x - y))                               \
  ACC_BINARY_(__vavg##sign##count, Lane, (x + y + (x + y >= 0 ? 1 : 0)) >> 1)                      \
  ACC_BINARY_(__vmax##sign##count, Lane, x > y ? x : y)                                            \
  ACC_BINARY_(__vmin##sign##count, Lane, x < y ? x : y)                                            \
  ACC_COMPARISON_(ge##sign##count, Lane, x >= y)                                                   \
  ACC_COMPARISON_(gt##sign##count, Lane, x > y)                                                    \
  ACC_COMPARISON_(le##sign##count, Lane, x <= y)                                                   \
  ACC_COMPARISON_(lt##sign##count, Lane, x < y)                                                    \
  ACC_FALLBACK_ unsigned int __vsad##sign##count(unsigned int a, unsigned int b) {                 \
    return accDetail::sum_of_distances<Lane>(a, b);                                                \
  }

#define ACC_WITH_COUNT_(count, Signed, Unsigned)                                                   \
  ACC_WITH_SIGN_(s, count, Signed)                                                                 \
  ACC_WITH_SIGN_(u, count, Unsigned)                                                               \
  ACC_UNARY_(__vabs##count, Signed, __builtin_llabs(x))                                            \
  ACC_UNARY_(__vabsss##count, Signed, saturated<Element_>(__builtin_llabs(x)))                     \
  ACC_UNARY_(__vneg##count, Signed, -x)                                                            \
  ACC_UNARY_(__vnegss##count, Signed, saturated<Element_>(-x))                                     \
  ACC_BINARY_(__vadd##count, Unsigned, x + y)                                                      \
  ACC_BINARY_(__vsub##count, Unsigned, x - y)                                                      \
  ACC_BINARY_(__vhaddu##count, Unsigned, (x + y) >> 1)                                             \
  ACC_COMPARISON_(eq##count, Unsigned, x == y)                                                     \
  ACC_COMPARISON_(ne##count, Unsigned, x != y)

ACC_WITH_COUNT_(2, int16_t, uint16_t)
ACC_WITH_COUNT_(4, int8_t, uint8_t)

// `pick` is lesser_of or greater_of. The suffix _relu raises a negative result to `least`, which is
// 0.
#define ACC_THREE_WAY_(which, pick, suffix, Word, Lane, least)                                     \
  ACC_LANES_(Word, __vi##which##3##suffix, Lane, (Word a, Word b, Word c),                         \
             accDetail::greater_of(pick(pick(x, y), z), least), a, b, c)                           \
  ACC_LANES_(Word, __viadd##which##suffix, Lane, (Word a, Word b, Word c),                         \
             accDetail::greater_of(pick(lane_of<Element_>(x + y, 0), z), least), a, b, c)
#define ACC_RELU_(which, pick, suffix, Word, Lane)                                                 \
  ACC_THREE_WAY_(which, pick, suffix##_relu, Word, Lane, 0LL)                                      \
  ACC_LANES_(Word, __vi##which##suffix##_relu, Lane, (Word a, Word b),                             \
             accDetail::greater_of(pick(x, y), 0LL), a, b)

// These also say whether the result is `a`.
#define ACC_WITH_FLAG_(which, pick, sign, Word)                                                    \
  ACC_FALLBACK_ Word __vib##which##_##sign##32(Word a, Word b, bool *first) {                      \
    *first = pick(a, b) == a;                                                                      \
    return pick(a, b);                                                                             \
  }                                                                                                \
  ACC_FALLBACK_ unsigned int __vib##which##_##sign##16x2(unsigned int a, unsigned int b,           \
                                                         bool *first_high, bool *first_low) {      \
    const unsigned int result = __v##which##sign##2(a, b);                                         \
    *first_high = (result ^ a) >> 16 == 0;                                                         \
    *first_low = (result ^ a) << 16 == 0;                                                          \
    return result;                                                                                 \
  }

#define ACC_EXTREMES_(which, pick)                                                                 \
  ACC_THREE_WAY_(which, pick, _s32, int, int32_t, -0x80000000LL)                                   \
  ACC_THREE_WAY_(which, pick, _u32, unsigned int, uint32_t, 0LL)                                   \
  ACC_THREE_WAY_(which, pick, _s16x2, unsigned int, int16_t, -0x8000LL)                            \
  ACC_THREE_WAY_(which, pick, _u16x2, unsigned int, uint16_t, 0LL)                                 \
  ACC_RELU_(which, pick, _s32, int, int32_t)                                                       \
  ACC_RELU_(which, pick, _s16x2, unsigned int, int16_t)                                            \
  ACC_WITH_FLAG_(which, pick, s, int)                                                              \
  ACC_WITH_FLAG_(which, pick, u, unsigned int)

ACC_EXTREMES_(min, accDetail::lesser_of)
ACC_EXTREMES_(max, accDetail::greater_of)

#define ACC_DOT_(name, first, Word, Lane, Byte, Lanes, Bytes)                                      \
  inline Word name(Word a, Word b, Word sum) {                                                     \
    return static_cast<Word>(accDetail::dot_product<Lane, Byte>(a, b, first, sum));                \
  }                                                                                                \
  inline Word name(Lanes a, Bytes b, Word sum) {                                                   \
    return name(accDetail::same_bits<Word>(a), accDetail::same_bits<Word>(b), sum);                \
  }

ACC_DOT_(__dp4a, 0, int, int8_t, int8_t, char4, char4)
ACC_DOT_(__dp4a, 0, unsigned int, uint8_t, uint8_t, uchar4, uchar4)
ACC_DOT_(__dp2a_lo, 0, int, int16_t, int8_t, short2, char4)
ACC_DOT_(__dp2a_lo, 0, unsigned int, uint16_t, uint8_t, ushort2, uchar4)
ACC_DOT_(__dp2a_hi, 2, int, int16_t, int8_t, short2, char4)
ACC_DOT_(__dp2a_hi, 2, unsigned int, uint16_t, uint8_t, ushort2, uchar4)

#undef ACC_DOT_
#undef ACC_EXTREMES_
#undef ACC_WITH_FLAG_
#undef ACC_RELU_
#undef ACC_THREE_WAY_
#undef ACC_WITH_COUNT_
#undef ACC_WITH_SIGN_
#undef ACC_COMPARISON_
#undef ACC_BINARY_
#undef ACC_UNARY_
#undef ACC_LANES_

#endif
