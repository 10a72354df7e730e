// Arithmetic that rounds up, down or toward zero, which HIP lacks. Each operation rounds to
// nearest, finds the sign of its error exactly, and steps to the next number if it went the wrong
// way.
#ifndef ACC_HIP_KERNEL_DIRECTED_H
#define ACC_HIP_KERNEL_DIRECTED_H

#include <acc/neutral/math/rounding.h>

namespace accDetail::directed {

struct Nearest {
  double value;
  double error; // It has the sign of the exact result less `value`.
};

inline bool isOrdinary(double x) { return x != 0 && __builtin_isfinite(x); }

inline Nearest sum(double a, double b) {
#pragma clang fp contract(off)
  const double total = a + b;
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b)) return {total, 0};
  const bool isLarger = __builtin_fabs(a) > __builtin_fabs(b);
  return {total, (isLarger ? b : a) - (total - (isLarger ? a : b))};
}

// These work on the operands' significands, so that an error cannot underflow.
inline Nearest product(double a, double b) {
  const double value = a * b;
  if (!isOrdinary(a) || !isOrdinary(b)) return {value, 0};
  int first = 0, second = 0;
  const double x = frexp(a, &first), y = frexp(b, &second);
  return {value, fma(x, y, -ldexp(value, -first - second))};
}

inline Nearest quotient(double a, double b) {
  const double value = a / b;
  if (!isOrdinary(a) || !isOrdinary(b)) return {value, 0};
  int first = 0, second = 0;
  const double x = frexp(a, &first), y = frexp(b, &second);
  return {value, fma(-ldexp(value, second - first), y, x) / y};
}

inline Nearest root(double a) {
  const double value = sqrt(a), scale = a < 1 ? 0x1p200 : 1;
  return {value, isOrdinary(value) ? fma(-value * scale, value * scale, a * scale * scale) : 0};
}

// Corrects a result that was rounded to nearest, so that it is rounded as `mode` says. A float is
// computed in double first. That is safe, since rounding twice in one direction gives the same
// result as rounding once.
template <class Real_, Rounding mode> Real_ rounded(Nearest nearest) {
  const bool isNegative = nearest.value < 0 || (nearest.value == 0 && nearest.error < 0);
  const bool up = mode == Rounding::ru || (mode == Rounding::rz && isNegative);
  const bool isWrong = up ? nearest.error > 0 : nearest.error < 0;
  const double wide =
      isWrong ? next_toward(nearest.value, up ? HUGE_VAL : -HUGE_VAL) : nearest.value;
  return sizeof(Real_) == sizeof wide ? static_cast<Real_>(wide) : round_to_real<Real_, mode>(wide);
}

// Rounding down, numbers that cancel give -0.
template <class Real_, Rounding mode> Real_ added(double a, double b) {
  return mode == Rounding::rd ? -rounded<Real_, Rounding::ru>(sum(-a, -b))
                              : rounded<Real_, mode>(sum(a, b));
}

} // namespace accDetail::directed

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define ACC_DIRECTED_(mode, Real, name, parameters, function, ...)                                 \
  inline Real name##_##mode parameters {                                                           \
    using namespace accDetail::directed;                                                           \
    return function<Real, accDetail::Rounding::mode>(__VA_ARGS__);                                 \
  }
#define ACC_OPERATIONS_(mode, Real, prefix)                                                        \
  ACC_DIRECTED_(mode, Real, prefix##add, (Real a, Real b), added, a, b)                            \
  ACC_DIRECTED_(mode, Real, prefix##sub, (Real a, Real b), added, a, -b)                           \
  ACC_DIRECTED_(mode, Real, prefix##mul, (Real a, Real b), rounded, product(a, b))                 \
  ACC_DIRECTED_(mode, Real, prefix##div, (Real a, Real b), rounded, quotient(a, b))                \
  ACC_DIRECTED_(mode, Real, prefix##rcp, (Real a), rounded, quotient(1, a))                        \
  ACC_DIRECTED_(mode, Real, prefix##sqrt, (Real a), rounded, root(a))
#define ACC_MODE_(mode)                                                                            \
  ACC_OPERATIONS_(mode, float, __f)                                                                \
  ACC_OPERATIONS_(mode, double, __d)                                                               \
  ACC_DIRECTED_(mode, float, __fmaf, (float a, float b, float c), added, double{a} * b, c)         \
  ACC_DIRECTED_(mode, float, __fmaf_ieee, (float a, float b, float c), added, double{a} * b, c)
// NOLINTEND(bugprone-macro-parentheses)
ACC_MODE_(rd)
ACC_MODE_(ru)
ACC_MODE_(rz)
#undef ACC_MODE_
#undef ACC_OPERATIONS_
#undef ACC_DIRECTED_

#endif
