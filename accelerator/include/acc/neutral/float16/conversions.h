// Part of family.h: conversions, and functions that pack and unpack pairs. x is the low half.

inline unsigned short ACC_NAMED_(__, _as_ushort)(ACC_SCALAR_ x) {
  return accDetail::same_bits<unsigned short>(x);
}
inline short ACC_NAMED_(__, _as_short)(ACC_SCALAR_ x) { return static_cast<short>(ACC_BITS_(x)); }
inline ACC_SCALAR_ ACC_NAMED_(__ushort_as_, )(unsigned short bits) { return ACC_SCALAR_RAW_{bits}; }
inline ACC_SCALAR_ ACC_NAMED_(__short_as_, )(short bits) { return ACC_FROM_BITS_(bits); }

inline float ACC_NAMED_(__, 2float)(ACC_SCALAR_ x) { return ACC_FORMAT_::decode(ACC_BITS_(x)); }
inline ACC_SCALAR_ ACC_NAMED_(__float2, )(float x) {
  return ACC_FROM_BITS_(ACC_FORMAT_::nearest(x));
}
inline ACC_SCALAR_ ACC_NAMED_(__double2, )(double x) {
  return ACC_FROM_BITS_(ACC_FORMAT_::encode<accDetail::Rounding::rn>(x));
}

#define ACC_FROM_(mode, before, Source)                                                            \
  inline ACC_SCALAR_ ACC_NAMED_(before, _##mode)(Source x) {                                       \
    return ACC_FROM_BITS_(ACC_FORMAT_::encode<accDetail::Rounding::mode>(x));                      \
  }
#define ACC_TO_(mode, after, Integer)                                                              \
  inline Integer ACC_NAMED_(__, after##_##mode)(ACC_SCALAR_ x) {                                   \
    return accDetail::round_to_integer<Integer, accDetail::Rounding::mode>(ACC_WIDEN_(x));         \
  }
#define ACC_BOTH_WAYS_(name, Integer)                                                              \
  ACC_EACH_ROUNDING_(ACC_FROM_, __##name##2, Integer) ACC_EACH_ROUNDING_(ACC_TO_, 2##name, Integer)

ACC_EACH_ROUNDING_(ACC_FROM_, __float2, float)
ACC_BOTH_WAYS_(short, short)
ACC_BOTH_WAYS_(ushort, unsigned short)
ACC_BOTH_WAYS_(int, int)
ACC_BOTH_WAYS_(uint, unsigned int)
ACC_BOTH_WAYS_(ll, long long)
ACC_BOTH_WAYS_(ull, unsigned long long)
ACC_TO_(rz, 2char, signed char)
ACC_TO_(rz, 2uchar, unsigned char)

#undef ACC_BOTH_WAYS_
#undef ACC_TO_
#undef ACC_FROM_

inline ACC_PAIR_ ACC_NAMED_(make_, 2)(ACC_SCALAR_ x, ACC_SCALAR_ y) { return {x, y}; }
inline ACC_PAIR_ ACC_NAMED_(__halves2, 2)(ACC_SCALAR_ x, ACC_SCALAR_ y) { return {x, y}; }
inline ACC_PAIR_ ACC_NAMED_(__floats2, 2_rn)(float x, float y) {
  return {ACC_NARROW_(x), ACC_NARROW_(y)};
}
inline ACC_PAIR_ ACC_NAMED_(__float2, 2_rn)(float x) { return {ACC_NARROW_(x), ACC_NARROW_(x)}; }
inline ACC_PAIR_ ACC_NAMED_(__float22, 2_rn)(float2 a) {
  return {ACC_NARROW_(a.x), ACC_NARROW_(a.y)};
}
inline float2 ACC_NAMED_(__, 22float2)(ACC_PAIR_ a) { return {ACC_WIDEN_(a.x), ACC_WIDEN_(a.y)}; }

inline float __low2float(ACC_PAIR_ a) { return ACC_WIDEN_(a.x); }
inline float __high2float(ACC_PAIR_ a) { return ACC_WIDEN_(a.y); }
inline ACC_SCALAR_ ACC_NAMED_(__low2, )(ACC_PAIR_ a) { return a.x; }
inline ACC_SCALAR_ ACC_NAMED_(__high2, )(ACC_PAIR_ a) { return a.y; }
inline ACC_PAIR_ ACC_NAMED_(__low2, 2)(ACC_PAIR_ a) { return {a.x, a.x}; }
inline ACC_PAIR_ ACC_NAMED_(__high2, 2)(ACC_PAIR_ a) { return {a.y, a.y}; }
inline ACC_PAIR_ ACC_NAMED_(__lows2, 2)(ACC_PAIR_ a, ACC_PAIR_ b) { return {a.x, b.x}; }
inline ACC_PAIR_ ACC_NAMED_(__highs2, 2)(ACC_PAIR_ a, ACC_PAIR_ b) { return {a.y, b.y}; }
inline ACC_PAIR_ __lowhigh2highlow(ACC_PAIR_ a) { return {a.y, a.x}; }
