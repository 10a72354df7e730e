// Floating-point intrinsics: one operation with a stated rounding (__fadd_ru), and the fast
// approximations (__expf).
#ifndef ACC_CPU_MATH_ARITHMETIC_H
#define ACC_CPU_MATH_ARITHMETIC_H

#include <fenv.h>
#include <math.h>

#include <acc/neutral/math/fallback.h>
#include <acc/neutral/math/rounding.h>

namespace accDetail {

// Keeps the compiler from fusing the operation that made `x` with the one that uses it.
template <class Real_> inline Real_ unfused(Real_ x) {
#if defined(ACC_CPU_DEVICE_PASS) // The kernel compiler fuses nothing.
#elif defined(__aarch64__)
  __asm__("" : "+w"(x));
#elif defined(__x86_64__) && (defined(__FMA__) || defined(__FMA4__))
  __asm__("" : "+x"(x));
#elif !defined(__x86_64__)
  __asm__("" : "+m"(x));
#endif
  return x;
}

// Computes operation(a, b, c) under `mode`. The volatile copies pin it between the two switches.
template <Rounding mode, class Real_, class Operation_>
inline Real_ rounded(Operation_ operation, Real_ a, Real_ b = 0, Real_ c = 0) {
  if (mode == Rounding::rn) return unfused(operation(unfused(a), unfused(b), c));
  const volatile Real_ operands[] = {a, b, c};
  const int previous = fegetround();
  fesetround(mode == Rounding::rz ? FE_TOWARDZERO : mode == Rounding::ru ? FE_UPWARD : FE_DOWNWARD);
  const volatile Real_ result = operation(operands[0], operands[1], operands[2]);
  fesetround(previous);
  return result;
}

template <class Real_> inline Real_ sum_of(Real_ a, Real_ b, Real_) { return a + b; }
template <class Real_> inline Real_ difference_of(Real_ a, Real_ b, Real_) { return a - b; }
template <class Real_> inline Real_ product_of(Real_ a, Real_ b, Real_) { return a * b; }
template <class Real_> inline Real_ quotient_of(Real_ a, Real_ b, Real_) { return a / b; }
template <class Real_> inline Real_ reciprocal_of(Real_ a, Real_, Real_) { return 1 / a; }
template <class Real_> inline Real_ root_of(Real_ a, Real_, Real_) { return sqrt(a); }
template <class Real_> inline Real_ fma_of(Real_ a, Real_ b, Real_ c) { return fma(a, b, c); }

} // namespace accDetail

#define ACC_ROUNDED_(mode, Real, operation, ...)                                                   \
  accDetail::rounded<accDetail::Rounding::mode>(accDetail::operation<Real>, __VA_ARGS__)
#define ACC_UNARY_(mode, Real, name, operation)                                                    \
  inline Real name##_##mode(Real a) { return ACC_ROUNDED_(mode, Real, operation, a); }
#define ACC_BINARY_(mode, Real, name, operation)                                                   \
  inline Real name##_##mode(Real a, Real b) { return ACC_ROUNDED_(mode, Real, operation, a, b); }
#define ACC_FMA_(mode, Real, name)                                                                 \
  inline Real name##_##mode(Real a, Real b, Real c) {                                              \
    return ACC_ROUNDED_(mode, Real, fma_of, a, b, c);                                              \
  }
#define ACC_OPERATIONS_(mode, Real, prefix)                                                        \
  ACC_BINARY_(mode, Real, prefix##add, sum_of)                                                     \
  ACC_BINARY_(mode, Real, prefix##sub, difference_of)                                              \
  ACC_BINARY_(mode, Real, prefix##mul, product_of)                                                 \
  ACC_BINARY_(mode, Real, prefix##div, quotient_of)                                                \
  ACC_UNARY_(mode, Real, prefix##rcp, reciprocal_of)                                               \
  ACC_UNARY_(mode, Real, prefix##sqrt, root_of)

ACC_EACH_ROUNDING_(ACC_OPERATIONS_, float, __f)
ACC_EACH_ROUNDING_(ACC_OPERATIONS_, double, __d)
ACC_EACH_ROUNDING_(ACC_FMA_, float, __fmaf)
ACC_EACH_ROUNDING_(ACC_FMA_, float, __fmaf_ieee)
ACC_EACH_ROUNDING_(ACC_FMA_, double, __fma)

#undef ACC_OPERATIONS_
#undef ACC_FMA_
#undef ACC_BINARY_
#undef ACC_UNARY_
#undef ACC_ROUNDED_

inline float __frsqrt_rn(float x) { return static_cast<float>(1 / sqrt(static_cast<double>(x))); }
inline float __saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

// The GPU multiplies by the reciprocal, which is flushed to zero when the divisor is huge.
inline float __fdividef(float x, float y) {
  return fabsf(y) > 0x1p126f ? x * copysignf(0, y) : x / y;
}
ACC_FALLBACK_ float fdividef(float x, float y) { return x / y; }
ACC_FALLBACK_ double fdivide(double x, double y) { return x / y; }

// glibc declares these names with C linkage, for its own use, and does not export them. The
// definitions complete its declarations. The exact functions are within the GPU's error bounds.
extern "C" {
inline float __sinf(float x) noexcept { return sinf(x); }
inline float __cosf(float x) noexcept { return cosf(x); }
inline float __tanf(float x) noexcept { return tanf(x); }
inline float __tanhf(float x) noexcept { return tanhf(x); }
inline float __expf(float x) noexcept { return expf(x); }
inline float __exp10f(float x) noexcept { return exp10f(x); }
inline float __logf(float x) noexcept { return logf(x); }
inline float __log2f(float x) noexcept { return log2f(x); }
inline float __log10f(float x) noexcept { return log10f(x); }
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): against glibc's own
inline void __sincosf(float x, float *sine, float *cosine) noexcept { sincosf(x, sine, cosine); }
// The GPU goes through the logarithm, so a negative base has no power, even a whole one.
inline float __powf(float x, float y) noexcept { return x < 0 ? NAN : powf(x, y); }
}

#endif
