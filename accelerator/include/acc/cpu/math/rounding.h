// Conversions under the four IEEE rounding modes, which intrinsics name by the suffixes _rn
// (nearest, ties to even), _rz (toward zero), _ru (up) and _rd (down).
#ifndef ACC_CPU_MATH_ROUNDING_H
#define ACC_CPU_MATH_ROUNDING_H

#include <limits>

// Expands DEFINE(mode, ...) for each mode.
#define ACC_EACH_ROUNDING_(DEFINE, ...)                                                            \
  DEFINE(rn, __VA_ARGS__) DEFINE(rz, __VA_ARGS__) DEFINE(ru, __VA_ARGS__) DEFINE(rd, __VA_ARGS__)

namespace accDetail {

enum class Rounding { rn, rz, ru, rd };

template <class Target, class Source> inline Target same_bits(const Source &source) {
  static_assert(sizeof(Target) == sizeof(Source));
  Target target;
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
template <class Integer, Rounding mode, class Real> inline Integer round_to_integer(Real x) {
  using Limits = std::numeric_limits<Integer>;
  if (__builtin_isnan(x)) {
    const bool wide = sizeof(Real) == 8 || sizeof(Integer) == 8;
    return wide ? static_cast<Integer>(1ULL << (8 * sizeof(Integer) - 1)) : 0;
  }
  const double whole = round_to_whole<mode>(x);
  if (whole <= static_cast<double>((Limits::min)())) return (Limits::min)();
  if (whole >= static_cast<double>((Limits::max)())) return (Limits::max)();
  return static_cast<Integer>(whole);
}

inline float next_toward(float x, float goal) { return __builtin_nextafterf(x, goal); }
inline double next_toward(double x, double goal) { return __builtin_nextafter(x, goal); }

// Rounds to nearest, then steps back if that went the wrong way.
template <class Real, Rounding mode, class Source> inline Real round_to_real(Source x) {
  const Real nearest = static_cast<Real>(x);
  if (mode == Rounding::rn) return nearest;
  const long double exact = x; // Holds every 64-bit integer.
  const bool up = mode == Rounding::ru || (mode == Rounding::rz && exact < 0);
  const Real infinity = std::numeric_limits<Real>::infinity();
  if (up ? nearest < exact : nearest > exact)
    return next_toward(nearest, up ? infinity : -infinity);
  return nearest;
}

} // namespace accDetail

#endif
