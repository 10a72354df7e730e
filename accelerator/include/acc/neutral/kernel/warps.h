// Warp calls: shuffles, votes, matches and reductions among 32 lanes.
//
// Each is one meeting of the lanes in its mask, after which every lane reads what the others
// brought. Lanes that have returned are not waited for.
#ifndef ACC_NEUTRAL_KERNEL_WARPS_H
#define ACC_NEUTRAL_KERNEL_WARPS_H

#include <acc/neutral/kernel/barriers.h>

constexpr int warpSize = 32;

namespace accDetail {

using engine::Bits;
using engine::lane;

// The lane that each kind of shuffle reads. `width` cuts the warp into segments.
inline unsigned laneAt(int index, int width) {
  const unsigned within = static_cast<unsigned>(width - 1) & 31;
  return (lane() & ~within) | (static_cast<unsigned>(index) & within);
}

inline unsigned laneBelow(unsigned delta, int width) {
  const unsigned self = lane(), within = static_cast<unsigned>(width - 1) & 31;
  return (self & within) >= (delta & 31) ? self - (delta & 31) : self;
}

inline unsigned laneAbove(unsigned delta, int width) {
  const unsigned self = lane(), last = self | (static_cast<unsigned>(width - 1) & 31);
  return self + (delta & 31) <= last ? self + (delta & 31) : self;
}

inline unsigned laneAcross(int flip, int width) {
  const unsigned self = lane(), last = self | (static_cast<unsigned>(width - 1) & 31);
  const unsigned other = self ^ (static_cast<unsigned>(flip) & 31);
  return other <= last ? other : self;
}

// Those of the lanes that `came` to a meeting which brought `offer`.
inline unsigned lanesOffering(unsigned came, Bits offer) {
  unsigned same = 0;
  for (unsigned other = 0; other < 32; ++other)
    same |= static_cast<unsigned>(engine::offerOf(other, offer) == offer) << other;
  return same & came;
}

inline unsigned matchAny(unsigned mask, Bits offer) {
  return lanesOffering(engine::meet(mask, offer), offer);
}

inline unsigned matchAll(unsigned mask, Bits offer, int *predicate) {
  const unsigned came = engine::meet(mask, offer);
  *predicate = lanesOffering(came, offer) == came;
  return *predicate ? mask : 0;
}

template <class Value_> Bits toBits(Value_ value) {
  Bits bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

// CUDA leaves the value from a lane that did not come undefined. Here it is 0.
template <class Value_> Value_ shuffle(unsigned mask, Value_ value, unsigned source) {
  const Bits bits = engine::shuffle(mask, toBits(value), source);
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}

// Shuffles a value of any size, eight bytes at a time.
template <class Value_> Value_ shuffleObject(unsigned lanes, Value_ value, unsigned source) {
  for (size_t done = 0; done < sizeof value; done += sizeof(Bits)) {
    void *const part = reinterpret_cast<char *>(__builtin_addressof(value)) + done;
    const size_t bytes = sizeof value - done < sizeof(Bits) ? sizeof value - done : sizeof(Bits);
    Bits bits = 0;
    __builtin_memcpy(&bits, part, bytes);
    bits = engine::shuffle(lanes, bits, source);
    __builtin_memcpy(part, &bits, bytes);
  }
  return value;
}

} // namespace accDetail

inline void __syncwarp(unsigned mask = ~0U) { accDetail::engine::meet(mask, 0); }

// The default arguments identify the call site: only lanes at the same one count as active.
inline unsigned __activemask(const char *accFile_ = __builtin_FILE(),
                             unsigned accLine_ = __builtin_LINE()) {
  return accDetail::engine::converge(accFile_, accLine_);
}

inline unsigned __ballot_sync(unsigned mask, int predicate) {
  return accDetail::engine::ballot(mask, predicate != 0).yes;
}

inline int __any_sync(unsigned mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
inline int __all_sync(unsigned mask, int predicate) { return __ballot_sync(mask, !predicate) == 0; }

inline int __uni_sync(unsigned mask, int predicate) {
  const accDetail::engine::Ballot votes = accDetail::engine::ballot(mask, predicate != 0);
  return votes.yes == 0 || votes.yes == votes.came;
}

// The calls from before CUDA 9 have no mask: they involve the lanes that reach them together.
#define ACC_HERE_ const char *accFile_ = __builtin_FILE(), unsigned accLine_ = __builtin_LINE()
#define ACC_ACTIVE_ accDetail::engine::converge(accFile_, accLine_)

inline unsigned __ballot(int predicate, ACC_HERE_) { return __ballot_sync(ACC_ACTIVE_, predicate); }
inline int __any(int predicate, ACC_HERE_) { return __any_sync(ACC_ACTIVE_, predicate); }
inline int __all(int predicate, ACC_HERE_) { return __all_sync(ACC_ACTIVE_, predicate); }

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define ACC_SHUFFLE_(Value, name, Operand, source)                                                 \
  inline Value name##_sync(unsigned mask, Value value, Operand operand, int width = 32) {          \
    return accDetail::shuffle(mask, value, accDetail::source(operand, width));                     \
  }                                                                                                \
  inline Value name(Value value, Operand operand, int width = 32, ACC_HERE_) {                     \
    return name##_sync(ACC_ACTIVE_, value, operand, width);                                        \
  }

#define ACC_WARP_CALLS_(Value)                                                                     \
  ACC_SHUFFLE_(Value, __shfl, int, laneAt)                                                         \
  ACC_SHUFFLE_(Value, __shfl_up, unsigned, laneBelow)                                              \
  ACC_SHUFFLE_(Value, __shfl_down, unsigned, laneAbove)                                            \
  ACC_SHUFFLE_(Value, __shfl_xor, int, laneAcross)                                                 \
  inline unsigned __match_any_sync(unsigned mask, Value value) {                                   \
    return accDetail::matchAny(mask, accDetail::toBits(value));                                    \
  }                                                                                                \
  inline unsigned __match_all_sync(unsigned mask, Value value, int *predicate) {                   \
    return accDetail::matchAll(mask, accDetail::toBits(value), predicate);                         \
  }

// `combined` is an expression of the running result `a` and another lane's value `b`.
#define ACC_REDUCE_(Value, name, combined)                                                         \
  inline Value __reduce_##name##_sync(unsigned mask, Value a) {                                    \
    const auto own = static_cast<accDetail::Bits>(a);                                              \
    const unsigned came = accDetail::engine::meet(mask, own);                                      \
    if (accDetail::engine::isParallel && came == ~0U) {                                            \
      for (unsigned flip = 16; flip; flip /= 2) {                                                  \
        const Value b = accDetail::shuffle(came, a, accDetail::lane() ^ flip);                     \
        a = combined;                                                                              \
      }                                                                                            \
      return a;                                                                                    \
    }                                                                                              \
    for (unsigned rest = came & ~(1U << accDetail::lane()); rest; rest &= rest - 1) {              \
      const Value b = static_cast<Value>(accDetail::engine::offerOf(__builtin_ctz(rest), own));    \
      a = combined;                                                                                \
    }                                                                                              \
    return a;                                                                                      \
  }
// NOLINTEND(bugprone-macro-parentheses)

ACC_WARP_CALLS_(int)
ACC_WARP_CALLS_(unsigned)
ACC_WARP_CALLS_(long)
ACC_WARP_CALLS_(unsigned long)
ACC_WARP_CALLS_(long long)
ACC_WARP_CALLS_(unsigned long long)
ACC_WARP_CALLS_(float)
ACC_WARP_CALLS_(double)

ACC_REDUCE_(unsigned, add, a + b)
ACC_REDUCE_(unsigned, min, (b < a ? b : a))
ACC_REDUCE_(unsigned, max, (b > a ? b : a))
ACC_REDUCE_(unsigned, and, (a & b))
ACC_REDUCE_(unsigned, or, a | b)
ACC_REDUCE_(unsigned, xor, a ^ b)
ACC_REDUCE_(int, min, (b < a ? b : a))
ACC_REDUCE_(int, max, (b > a ? b : a))

inline int __reduce_add_sync(unsigned mask, int value) {
  return static_cast<int>(__reduce_add_sync(mask, static_cast<unsigned>(value)));
}

#undef ACC_REDUCE_
#undef ACC_WARP_CALLS_
#undef ACC_SHUFFLE_
#undef ACC_ACTIVE_
#undef ACC_HERE_

#endif
