// Intrinsics that convert between number types (__float2int_rn) or reinterpret their bits
// (__float_as_int).
#ifndef ACC_NEUTRAL_MATH_CONVERSIONS_H
#define ACC_NEUTRAL_MATH_CONVERSIONS_H

#include <acc/neutral/math/rounding.h>

#define ACC_TO_INTEGER_(mode, Real, name, Integer)                                                 \
  inline Integer __##Real##2##name##_##mode(Real x) {                                              \
    return accDetail::round_to_integer<Integer, accDetail::Rounding::mode>(x);                     \
  }
#define ACC_TO_REAL_(mode, Real, name, Source)                                                     \
  inline Real __##name##2##Real##_##mode(Source x) {                                               \
    return accDetail::round_to_real<Real, accDetail::Rounding::mode>(x);                           \
  }
#define ACC_BOTH_WAYS_(...)                                                                        \
  ACC_EACH_ROUNDING_(ACC_TO_INTEGER_, __VA_ARGS__) ACC_EACH_ROUNDING_(ACC_TO_REAL_, __VA_ARGS__)

ACC_BOTH_WAYS_(float, int, int)
ACC_BOTH_WAYS_(float, uint, unsigned int)
ACC_BOTH_WAYS_(float, ll, long long)
ACC_BOTH_WAYS_(float, ull, unsigned long long)
ACC_BOTH_WAYS_(double, ll, long long)
ACC_BOTH_WAYS_(double, ull, unsigned long long)
ACC_EACH_ROUNDING_(ACC_TO_INTEGER_, double, int, int)
ACC_EACH_ROUNDING_(ACC_TO_INTEGER_, double, uint, unsigned int)
ACC_EACH_ROUNDING_(ACC_TO_REAL_, float, double, double)
ACC_TO_REAL_(rn, double, int, int)
ACC_TO_REAL_(rn, double, uint, unsigned int)

#undef ACC_BOTH_WAYS_
#undef ACC_TO_REAL_
#undef ACC_TO_INTEGER_

inline int __float_as_int(float x) { return accDetail::same_bits<int>(x); }
inline unsigned int __float_as_uint(float x) { return accDetail::same_bits<unsigned int>(x); }
inline float __int_as_float(int x) { return accDetail::same_bits<float>(x); }
inline float __uint_as_float(unsigned int x) { return accDetail::same_bits<float>(x); }
inline long long __double_as_longlong(double x) { return accDetail::same_bits<long long>(x); }
inline double __longlong_as_double(long long x) { return accDetail::same_bits<double>(x); }

inline int __double2hiint(double x) { return static_cast<int>(__double_as_longlong(x) >> 32); }
inline int __double2loint(double x) { return static_cast<int>(__double_as_longlong(x)); }
inline double __hiloint2double(int high, int low) {
  const unsigned long long top = static_cast<unsigned int>(high);
  return accDetail::same_bits<double>(top << 32 | static_cast<unsigned int>(low));
}

#endif
