// Part of family.h: arithmetic, comparisons, math functions and operators. Each function of scalars
// comes with one of pairs, which works lane by lane.

#define ACC_UNARY_(name, pair_name, result)                                                        \
  inline ACC_SCALAR_ name(ACC_SCALAR_ a) { return result; }                                        \
  inline ACC_PAIR_ pair_name(ACC_PAIR_ a) { return {name(a.x), name(a.y)}; }
#define ACC_BINARY_(name, pair_name, result)                                                       \
  inline ACC_SCALAR_ name(ACC_SCALAR_ a, ACC_SCALAR_ b) { return result; }                         \
  inline ACC_PAIR_ pair_name(ACC_PAIR_ a, ACC_PAIR_ b) { return {name(a.x, b.x), name(a.y, b.y)}; }
#define ACC_TERNARY_(name, pair_name, result)                                                      \
  inline ACC_SCALAR_ name(ACC_SCALAR_ a, ACC_SCALAR_ b, ACC_SCALAR_ c) { return result; }          \
  inline ACC_PAIR_ pair_name(ACC_PAIR_ a, ACC_PAIR_ b, ACC_PAIR_ c) {                              \
    return {name(a.x, b.x, c.x), name(a.y, b.y, c.y)};                                             \
  }

inline bool __hisnan(ACC_SCALAR_ a) { return ACC_FORMAT_::is_nan(ACC_BITS_(a)); }
inline ACC_PAIR_ __hisnan2(ACC_PAIR_ a) {
  return {ACC_NARROW_(__hisnan(a.x)), ACC_NARROW_(__hisnan(a.y))};
}
inline int __hisinf(ACC_SCALAR_ a) { return __builtin_isinf_sign(ACC_WIDEN_(a)); }

namespace accDetail {
// Clamps to [0, 1], and turns a NaN into 0.
inline ACC_SCALAR_ unit_clamped(ACC_SCALAR_ a) {
  return ACC_WIDEN_(a) > 1 ? ACC_NARROW_(1) : ACC_WIDEN_(a) > 0 ? a : ACC_FROM_BITS_(0);
}
} // namespace accDetail

// The suffix _rn forbids fusing with another operation, which never happens here.
#define ACC_OPERATION_(name, op)                                                                   \
  ACC_BINARY_(name, name##2, ACC_NARROW_(ACC_WIDEN_(a) op ACC_WIDEN_(b)))                          \
  ACC_BINARY_(name##_rn, name##2_rn, name(a, b))                                                   \
  ACC_BINARY_(name##_sat, name##2_sat, accDetail::unit_clamped(name(a, b)))
#define ACC_EXTREME_(name, greatest)                                                               \
  ACC_BINARY_(name, name##2,                                                                       \
              ACC_FROM_BITS_(ACC_FORMAT_::extreme(ACC_BITS_(a), ACC_BITS_(b), greatest)))          \
  ACC_BINARY_(name##_nan, name##2_nan, __hisnan(a) || __hisnan(b) ? ACC_NARROW_(NAN) : name(a, b))

ACC_OPERATION_(__hadd, +)
ACC_OPERATION_(__hsub, -)
ACC_OPERATION_(__hmul, *)
ACC_BINARY_(__hdiv, __h2div, ACC_NARROW_(ACC_WIDEN_(a) / ACC_WIDEN_(b)))
ACC_EXTREME_(__hmin, false)
ACC_EXTREME_(__hmax, true)
ACC_UNARY_(__hneg, __hneg2, ACC_NARROW_(-ACC_WIDEN_(a)))
ACC_UNARY_(__habs, __habs2, ACC_NARROW_(fabsf(ACC_WIDEN_(a))))
ACC_TERNARY_(__hfma, __hfma2,
             ACC_FROM_BITS_(ACC_FORMAT_::fused(ACC_WIDEN_(a), ACC_WIDEN_(b), ACC_WIDEN_(c))))
ACC_TERNARY_(__hfma_sat, __hfma2_sat, accDetail::unit_clamped(__hfma(a, b, c)))
ACC_TERNARY_(__hfma_relu, __hfma2_relu, __hmax_nan(__hfma(a, b, c), ACC_FROM_BITS_(0)))

// a * b + c, with each pair read as a complex number.
inline ACC_PAIR_ __hcmadd(ACC_PAIR_ a, ACC_PAIR_ b, ACC_PAIR_ c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

// A comparison of pairs gives 1.0 or 0.0 in each lane, a mask, or (b) whether it holds in both.
#define ACC_TEST_(name, test)                                                                      \
  inline bool __h##name(ACC_SCALAR_ a, ACC_SCALAR_ b) {                                            \
    const float x = ACC_WIDEN_(a), y = ACC_WIDEN_(b);                                              \
    return test;                                                                                   \
  }                                                                                                \
  inline ACC_PAIR_ __h##name##2(ACC_PAIR_ a, ACC_PAIR_ b) {                                        \
    return {ACC_NARROW_(__h##name(a.x, b.x)), ACC_NARROW_(__h##name(a.y, b.y))};                   \
  }                                                                                                \
  inline unsigned int __h##name##2_mask(ACC_PAIR_ a, ACC_PAIR_ b) {                                \
    return (__h##name(a.x, b.x) ? 0xffffU : 0) | (__h##name(a.y, b.y) ? 0xffff0000U : 0);          \
  }                                                                                                \
  inline bool __hb##name##2(ACC_PAIR_ a, ACC_PAIR_ b) {                                            \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                             \
  }
// With a NaN, the plain form is false and the u form true.
#define ACC_COMPARISON_(name, test)                                                                \
  ACC_TEST_(name, test) ACC_TEST_(name##u, __builtin_isunordered(x, y) || (test))

ACC_COMPARISON_(eq, x == y)
ACC_COMPARISON_(ne, __builtin_islessgreater(x, y))
ACC_COMPARISON_(lt, x < y)
ACC_COMPARISON_(le, x <= y)
ACC_COMPARISON_(gt, x > y)
ACC_COMPARISON_(ge, x >= y)

#define ACC_FUNCTION_(name, function)                                                              \
  ACC_UNARY_(h##name, h2##name, ACC_NARROW_(function(ACC_WIDEN_(a))))
ACC_FUNCTION_(trunc, truncf)
ACC_FUNCTION_(ceil, ceilf)
ACC_FUNCTION_(floor, floorf)
ACC_FUNCTION_(rint, rintf)
ACC_FUNCTION_(sqrt, sqrtf)
ACC_FUNCTION_(rsqrt, 1 / sqrtf)
ACC_FUNCTION_(rcp, 1 /)
ACC_FUNCTION_(log, logf)
ACC_FUNCTION_(log2, log2f)
ACC_FUNCTION_(log10, log10f)
ACC_FUNCTION_(exp, expf)
ACC_FUNCTION_(exp2, exp2f)
ACC_FUNCTION_(exp10, exp10f)
ACC_FUNCTION_(sin, sinf)
ACC_FUNCTION_(cos, cosf)
ACC_FUNCTION_(tanh, tanhf)
ACC_FUNCTION_(tanh_approx, tanhf)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators
#define ACC_ARITHMETIC_(Type, op, function)                                                        \
  inline Type operator op(const Type &a, const Type &b) { return function(a, b); }                 \
  inline Type &operator op## = (Type & a, const Type &b) { return a = function(a, b); }
#define ACC_STEP_(Type, op, one)                                                                   \
  inline Type &operator op##op(Type &a) { return a = a op one; }                                   \
  inline Type operator op##op(Type &a, int) {                                                      \
    const Type old = a;                                                                            \
    a = a op one;                                                                                  \
    return old;                                                                                    \
  }
#define ACC_RELATION_(Type, op, function)                                                          \
  inline bool operator op(const Type &a, const Type &b) { return function(a, b); }
#define ACC_OPERATORS_(Type, both, lanes, one)                                                     \
  ACC_ARITHMETIC_(Type, +, __hadd##lanes)                                                          \
  ACC_ARITHMETIC_(Type, -, __hsub##lanes)                                                          \
  ACC_ARITHMETIC_(Type, *, __hmul##lanes)                                                          \
  ACC_ARITHMETIC_(Type, /, __h##lanes##div)                                                        \
  ACC_STEP_(Type, +, one)                                                                          \
  ACC_STEP_(Type, -, one)                                                                          \
  inline Type operator+(const Type &a) { return a; }                                               \
  inline Type operator-(const Type &a) { return __hneg##lanes(a); }                                \
  ACC_RELATION_(Type, ==, both##eq##lanes)                                                         \
  ACC_RELATION_(Type, !=, both##neu##lanes)                                                        \
  ACC_RELATION_(Type, <, both##lt##lanes)                                                          \
  ACC_RELATION_(Type, <=, both##le##lanes)                                                         \
  ACC_RELATION_(Type, >, both##gt##lanes)                                                          \
  ACC_RELATION_(Type, >=, both##ge##lanes)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef ACC_WITH_SCALAR_OPERATORS_
ACC_OPERATORS_(ACC_SCALAR_, __h, , ACC_NARROW_(1))
#endif
#ifdef ACC_WITH_PAIR_OPERATORS_
ACC_OPERATORS_(ACC_PAIR_, __hb, 2, ACC_NAMED_(__float2, 2_rn)(1))
#endif

#undef ACC_OPERATORS_
#undef ACC_RELATION_
#undef ACC_STEP_
#undef ACC_ARITHMETIC_
#undef ACC_FUNCTION_
#undef ACC_COMPARISON_
#undef ACC_TEST_
#undef ACC_EXTREME_
#undef ACC_OPERATION_
#undef ACC_TERNARY_
#undef ACC_BINARY_
#undef ACC_UNARY_
