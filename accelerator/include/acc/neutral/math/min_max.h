// The global min and max. Unlike std::min they return a value, take mixed signedness or precision
// under the usual arithmetic conversions, and pass over a NaN.
#ifndef ACC_NEUTRAL_MATH_MIN_MAX_H
#define ACC_NEUTRAL_MATH_MIN_MAX_H

#include <acc/neutral/math/fallback.h>

namespace accDetail {

template <class Integer_> constexpr Integer_ lesser_of(Integer_ a, Integer_ b) {
  return a < b ? a : b;
}
template <class Integer_> constexpr Integer_ greater_of(Integer_ a, Integer_ b) {
  return a > b ? a : b;
}

// fmin and fmax with -0 below +0, and with no call into the C library.
template <class Real_> inline Real_ lesser_of_reals(Real_ a, Real_ b) {
  if (__builtin_expect(__builtin_islessgreater(a, b), 1)) return lesser_of(a, b);
  return __builtin_isnan(b) || (a == b && __builtin_signbit(a)) ? a : b;
}
template <class Real_> inline Real_ greater_of_reals(Real_ a, Real_ b) {
  if (__builtin_expect(__builtin_islessgreater(a, b), 1)) return greater_of(a, b);
  return __builtin_isnan(b) || (a == b && __builtin_signbit(b)) ? a : b;
}

} // namespace accDetail

#define ACC_MIN_MAX_(prefix, kind, Result, A, B)                                                   \
  ACC_FALLBACK_ Result prefix##min(A a, B b) { return accDetail::lesser_of##kind<Result>(a, b); }  \
  ACC_FALLBACK_ Result prefix##max(A a, B b) { return accDetail::greater_of##kind<Result>(a, b); }

#define ACC_MIN_MAX_PAIR_(kind, Narrow, Wide)                                                      \
  ACC_MIN_MAX_(, kind, Narrow, Narrow, Narrow)                                                     \
  ACC_MIN_MAX_(, kind, Wide, Wide, Wide)                                                           \
  ACC_MIN_MAX_(, kind, Wide, Narrow, Wide)                                                         \
  ACC_MIN_MAX_(, kind, Wide, Wide, Narrow)

ACC_MIN_MAX_PAIR_(, int, unsigned int)
ACC_MIN_MAX_PAIR_(, long, unsigned long)
ACC_MIN_MAX_PAIR_(, long long, unsigned long long)
ACC_MIN_MAX_PAIR_(_reals, float, double)
ACC_MIN_MAX_(u, , unsigned int, unsigned int, unsigned int)
ACC_MIN_MAX_(ll, , long long, long long, long long)
ACC_MIN_MAX_(ull, , unsigned long long, unsigned long long, unsigned long long)

#undef ACC_MIN_MAX_PAIR_
#undef ACC_MIN_MAX_

#endif
