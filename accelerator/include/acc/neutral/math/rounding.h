// Conversions under the four IEEE rounding modes, which intrinsics name by the suffixes _rn
// (nearest, ties to even), _rz (toward zero), _ru (up) and _rd (down).
#ifndef ACC_NEUTRAL_MATH_ROUNDING_H
#define ACC_NEUTRAL_MATH_ROUNDING_H

#include <limits>
#include <math.h>

// Expands DEFINE(mode, ...) for each mode.
#define ACC_EACH_ROUNDING_(DEFINE, ...)                                                            \
  DEFINE(rn, __VA_ARGS__) DEFINE(rz, __VA_ARGS__) DEFINE(ru, __VA_ARGS__) DEFINE(rd, __VA_ARGS__)

namespace accDetail {

enum class Rounding { rn, rz, ru, rd };

template <class Target_, class Source_> inline Target_ same_bits(const Source_ &source) {
  static_assert(sizeof(Target_) == sizeof(Source_));
  Target_ target;
  __builtin_memcpy(static_cast<void *>(&target), &source, sizeof target);
  return target;
}

template <Rounding mode> inline double round_to_whole(double x) {
  if (mode == Rounding::rn) return __builtin_rint(x);
  if (mode == Rounding::rz) return __builtin_trunc(x);
  return mode == Rounding::ru ? __builtin_ceil(x) : __builtin_floor(x);
}

// As the GPU's cvt instruction: the result is clamped to the integer's range. A NaN becomes 0, or
// only the top bit when either type has 64 bits.
template <class Integer_, Rounding mode, class Real_> inline Integer_ round_to_integer(Real_ x) {
  using Limits_ = std::numeric_limits<Integer_>;
  if (__builtin_isnan(x)) {
    const bool wide = sizeof(Real_) == 8 || sizeof(Integer_) == 8;
    return wide ? static_cast<Integer_>(1ULL << (8 * sizeof(Integer_) - 1)) : 0;
  }
  const double whole = round_to_whole<mode>(x);
  if (whole <= static_cast<double>((Limits_::min)())) return (Limits_::min)();
  if (whole >= static_cast<double>((Limits_::max)())) return (Limits_::max)();
  return static_cast<Integer_>(whole);
}

inline float next_toward(float x, float goal) { return nextafterf(x, goal); }
inline double next_toward(double x, double goal) { return nextafter(x, goal); }

// Rounds to nearest, then steps back if that went the wrong way.
template <class Real_, Rounding mode, class Source_> inline Real_ round_to_real(Source_ x) {
  const Real_ nearest = static_cast<Real_>(x);
  if (mode == Rounding::rn) return nearest;
  using Limits_ = std::numeric_limits<Source_>;
  const bool up = mode == Rounding::ru || (mode == Rounding::rz && !(x > Source_{0}));
  // The largest integers round to a value that their type cannot hold.
  const bool beyond = Limits_::is_integer && nearest >= static_cast<Real_>((Limits_::max)()) &&
                      Limits_::digits > std::numeric_limits<Real_>::digits;
  const bool above = beyond || static_cast<Source_>(nearest) > x;
  const bool below = !beyond && static_cast<Source_>(nearest) < x;
  const Real_ infinity = std::numeric_limits<Real_>::infinity();
  if (up ? below : above) return next_toward(nearest, up ? infinity : -infinity);
  return nearest;
}

} // namespace accDetail

#endif
