// What clang's math functions for HIP lack, or give otherwise than CUDA's.
#ifndef ACC_HIP_KERNEL_MATH_H
#define ACC_HIP_KERNEL_MATH_H

#include <math.h>
#include <type_traits>

#include <acc/hip/for_device_begin.h>

#include <acc/neutral/math/min_max.h>

#include <acc/hip/for_device_end.h>

// ---- Host code may call CUDA's additions to the C library too. ----

#include <acc/neutral/math/functions.h>

namespace accDetail {

inline double bessel_i(int order, double x) {
  return std::cyl_bessel_i(order, std::fabs(x)) * (order == 1 && x < 0 ? -1 : 1);
}
inline double reciprocal_cube_root(double x) { return static_cast<double>(1 / cbrtl(x)); }
inline double length_of(int count, const double *values, bool reciprocal) {
  long double length = 0;
  for (int i = 0; i < count; ++i) length = hypotl(length, values[i]);
  return static_cast<double>(reciprocal ? 1 / length : length);
}

} // namespace accDetail

// ---- Their overloads for float ----

#define ACC_FOR_FLOAT_(name)                                                                       \
  template <int = 0> __device__ float name(float x) { return name##f(x); }
ACC_FOR_FLOAT_(rsqrt)
ACC_FOR_FLOAT_(rcbrt)
ACC_FOR_FLOAT_(exp10)
ACC_FOR_FLOAT_(sinpi)
ACC_FOR_FLOAT_(cospi)
ACC_FOR_FLOAT_(erfinv)
ACC_FOR_FLOAT_(erfcinv)
ACC_FOR_FLOAT_(erfcx)
ACC_FOR_FLOAT_(normcdf)
ACC_FOR_FLOAT_(normcdfinv)
ACC_FOR_FLOAT_(j0)
ACC_FOR_FLOAT_(j1)
ACC_FOR_FLOAT_(y0)
ACC_FOR_FLOAT_(y1)
ACC_FOR_FLOAT_(cyl_bessel_i0)
ACC_FOR_FLOAT_(cyl_bessel_i1)
#undef ACC_FOR_FLOAT_
template <int = 0> __device__ float jn(int order, float x) { return jnf(order, x); }
template <int = 0> __device__ float yn(int order, float x) { return ynf(order, x); }
template <int = 0> __device__ void sincos(float x, float *sine, float *cosine) {
  sincosf(x, sine, cosine);
}
template <int = 0> __device__ void sincospi(float x, float *sine, float *cosine) {
  sincospif(x, sine, cosine);
}
template <int = 0> __device__ double fdivide(double x, double y) { return x / y; }
template <int = 0> __device__ float __tanhf(float x) { return tanhf(x); }

// ---- min and max of two types of integer. Clang's take both as doubles. ----

namespace accDetail {
// Puts the integer types in an order, so that only one of the overloads below fits a call.
template <class Type_>
inline constexpr size_t integer_rank =
    8 * sizeof(Type_) + 4 * std::is_unsigned_v<Type_> +
    (std::is_same_v<Type_, char> || std::is_same_v<Type_, long long> ||
     std::is_same_v<Type_, unsigned long long>);
template <> inline constexpr size_t integer_rank<bool> = 0;
template <class Wide_, class Narrow_>
using Promoted =
    std::enable_if_t<std::is_integral_v<Narrow_> && (integer_rank<Narrow_> < integer_rank<Wide_>),
                     decltype(+Wide_())>;
template <class A_, class B_>
using IntFromNarrow =
    std::enable_if_t<std::is_same_v<A_, B_> && std::is_integral_v<A_> && (sizeof(A_) < sizeof(int)),
                     int>;
} // namespace accDetail

#define ACC_MIXED_(name, choose, Wide, A, B)                                                       \
  template <accDetail::Fallback = accDetail::Fallback::only, class Narrow_>                        \
  __host__ __device__ accDetail::Promoted<Wide, Narrow_> name(A a, B b) {                          \
    return accDetail::choose<decltype(a + b)>(a, b);                                               \
  }
#define ACC_WITH_NARROWER_(Wide)                                                                   \
  ACC_MIXED_(min, lesser_of, Wide, Wide, Narrow_)                                                  \
  ACC_MIXED_(min, lesser_of, Wide, Narrow_, Wide)                                                  \
  ACC_MIXED_(max, greater_of, Wide, Wide, Narrow_)                                                 \
  ACC_MIXED_(max, greater_of, Wide, Narrow_, Wide)
ACC_WITH_NARROWER_(signed char)
ACC_WITH_NARROWER_(char)
ACC_WITH_NARROWER_(unsigned char)
ACC_WITH_NARROWER_(short)
ACC_WITH_NARROWER_(unsigned short)
ACC_WITH_NARROWER_(int)
ACC_WITH_NARROWER_(unsigned)
ACC_WITH_NARROWER_(long)
ACC_WITH_NARROWER_(unsigned long)
ACC_WITH_NARROWER_(long long)
ACC_WITH_NARROWER_(unsigned long long)
#undef ACC_WITH_NARROWER_
#undef ACC_MIXED_

// Two of one narrow type would fit several of those overloads equally well. With a type for each
// parameter, these lose to std::min and to a program's own template, as CUDA's for int do.
#define ACC_BOTH_NARROW_(name, choose)                                                             \
  template <accDetail::Fallback = accDetail::Fallback::only, class A_, class B_>                   \
  __host__ __device__ accDetail::IntFromNarrow<A_, B_> name(A_ a, B_ b) {                          \
    return accDetail::choose(a, b);                                                                \
  }
ACC_BOTH_NARROW_(min, lesser_of)
ACC_BOTH_NARROW_(max, greater_of)
#undef ACC_BOTH_NARROW_

// In device code they would also lose to clang's template, which does not give an int.
#define ACC_NARROW_ON_DEVICE_(Narrow)                                                              \
  ACC_FALLBACK_ __device__ int min(Narrow a, Narrow b) { return accDetail::lesser_of(a, b); }      \
  ACC_FALLBACK_ __device__ int max(Narrow a, Narrow b) { return accDetail::greater_of(a, b); }
ACC_NARROW_ON_DEVICE_(bool)
ACC_NARROW_ON_DEVICE_(char)
ACC_NARROW_ON_DEVICE_(signed char)
ACC_NARROW_ON_DEVICE_(unsigned char)
ACC_NARROW_ON_DEVICE_(short)
ACC_NARROW_ON_DEVICE_(unsigned short)
#undef ACC_NARROW_ON_DEVICE_

// ---- One operation, rounded to nearest. Clang's may be fused with the next, or approximate. ----

namespace accDetail {
// Keeps the compiler from seeing which operation made `x`.
template <class Real_> __device__ Real_ unfused(Real_ x) {
  __asm__("" : "+v"(x));
  return x;
}
} // namespace accDetail

#define ACC_ROUNDED_(Real, name, op)                                                               \
  __device__ inline Real accHip##name##_(Real a, Real b) {                                         \
    return accDetail::unfused(accDetail::unfused(a) op accDetail::unfused(b));                     \
  }
ACC_ROUNDED_(float, Fadd, +)
ACC_ROUNDED_(float, Fsub, -)
ACC_ROUNDED_(float, Fmul, *)
ACC_ROUNDED_(double, Dadd, +)
ACC_ROUNDED_(double, Dsub, -)
ACC_ROUNDED_(double, Dmul, *)
#undef ACC_ROUNDED_
__device__ inline float accHipFsqrt_(float x) { return static_cast<float>(sqrt(double{x})); }
__device__ inline float accHipFrsqrt_(float x) { return static_cast<float>(1 / sqrt(double{x})); }

#define __fadd_rn accHipFadd_
#define __fsub_rn accHipFsub_
#define __fmul_rn accHipFmul_
#define __dadd_rn accHipDadd_
#define __dsub_rn accHipDsub_
#define __dmul_rn accHipDmul_
#define __fsqrt_rn accHipFsqrt_
#define __frsqrt_rn accHipFrsqrt_
#define __fmaf_ieee_rn __fmaf_rn

// A NaN becomes 0.
__device__ inline float accHipSaturate_(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
#define __saturatef accHipSaturate_

#endif
