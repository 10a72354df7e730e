/* <acc/fp8.h>. */
#ifndef ACC_NEUTRAL_SMALL_FLOATS_FP8_H
#define ACC_NEUTRAL_SMALL_FLOATS_FP8_H

typedef unsigned char accFp8_storage_t;
typedef unsigned short accFp8x2_storage_t;
typedef unsigned accFp8x4_storage_t;

#ifdef __cplusplus
#include <acc/neutral/small_floats/packs.h>

ACC_SMALL_TYPES_(accFp8, e4m3, E4M3)
ACC_SMALL_TYPES_(accFp8, e5m2, E5M2)
ACC_SMALL_CONVERSIONS_(accFp8, fp8, (accSaturation_t saturation, accFp8_interpretation_t format),
                       E4M3, E5M2, format == ACC_E4M3, saturation, false)

// ---- Scales ----

inline accFp8_storage_t accCvt_double_to_e8m0(double x, accSaturation_t saturation,
                                              accRoundMode rounding) {
  return static_cast<accFp8_storage_t>(
      accDetail::E8M0::encode(accDetail::widened(x), saturation, rounding != accRoundPosInf));
}
inline accFp8x2_storage_t accCvt_double2_to_e8m0x2(double2 x, accSaturation_t saturation,
                                                   accRoundMode rounding) {
  return static_cast<accFp8x2_storage_t>(
      accDetail::encode_pair<accDetail::E8M0>(x, saturation, rounding != accRoundPosInf));
}
inline accFp8_storage_t accCvt_float_to_e8m0(float x, accSaturation_t saturation,
                                             accRoundMode rounding) {
  return static_cast<accFp8_storage_t>(
      accDetail::E8M0::encode(accDetail::widened(x), saturation, rounding != accRoundPosInf));
}
inline accFp8x2_storage_t accCvt_float2_to_e8m0x2(float2 x, accSaturation_t saturation,
                                                  accRoundMode rounding) {
  return static_cast<accFp8x2_storage_t>(
      accDetail::encode_pair<accDetail::E8M0>(x, saturation, rounding != accRoundPosInf));
}
inline accFp8_storage_t accCvt_bfloat16raw_to_e8m0(accBfloat16_raw x, accSaturation_t saturation,
                                                   accRoundMode rounding) {
  return static_cast<accFp8_storage_t>(accDetail::E8M0::encode(
      accDetail::widened(accBfloat16(x)), saturation, rounding != accRoundPosInf));
}
inline accFp8x2_storage_t accCvt_bfloat162raw_to_e8m0x2(accBfloat162_raw x,
                                                        accSaturation_t saturation,
                                                        accRoundMode rounding) {
  return static_cast<accFp8x2_storage_t>(accDetail::encode_pair<accDetail::E8M0>(
      accBfloat162(x), saturation, rounding != accRoundPosInf));
}
inline accBfloat16_raw accCvt_e8m0_to_bf16raw(accFp8_storage_t x) {
  return __float2bfloat16(accDetail::E8M0::decode(x));
}
inline accBfloat162_raw accCvt_e8m0x2_to_bf162raw(accFp8x2_storage_t x) {
  return {accCvt_e8m0_to_bf16raw(x & 0xff).x, accCvt_e8m0_to_bf16raw(x >> 8).x};
}

ACC_SMALL_TYPE_(accFp8_e8m0, SmallScalar, E8M0)
ACC_SMALL_TYPE_(accFp8x4_e8m0, SmallQuad, E8M0)
struct __attribute__((may_alias)) accFp8x2_e8m0 : accDetail::SmallPair<accDetail::E8M0> {
  using SmallPair::SmallPair;
  explicit operator accBfloat162() const { return accCvt_e8m0x2_to_bf162raw(__x); }
};
#endif

#endif
