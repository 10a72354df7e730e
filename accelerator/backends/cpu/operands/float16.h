// Conversions of half and bfloat16, in C. A value of either type is passed as its bits.
#pragma once

#include <math.h>
#include <stdint.h>

typedef union {
  float value;
  uint32_t bits;
} FloatBits;

static inline float from_half(uint16_t half) {
  // The exponents are biased by 15 and by 127, which differ by 112.
  uint32_t magnitude = half & 0x7fffu;
  FloatBits result = {.bits = magnitude << 13};
  if (magnitude >= 0x7c00)
    result.bits |= 0x7f800000;
  else if (magnitude >= 0x400)
    result.bits += 112u << 23;
  else
    result.value = (float)magnitude * 0x1p-24f;
  result.bits |= (uint32_t)(half & 0x8000u) << 16;
  return result.value;
}

static inline uint32_t shift_to_nearest_even(uint32_t bits, int shift) {
  return (bits + (1u << (shift - 1)) - 1 + ((bits >> shift) & 1)) >> shift;
}

static inline uint16_t to_half(float value) {
  if (isnan(value)) return 0x7fff;
  FloatBits magnitude = {.value = fabsf(value)};
  uint32_t sign = signbit(value) ? 0x8000 : 0;
  if (magnitude.value >= 65520.0f) return (uint16_t)(sign | 0x7c00);
  if (magnitude.value < 0x1p-14f)
    return (uint16_t)(sign | (uint32_t)rintf(magnitude.value * 0x1p24f));
  return (uint16_t)(sign | shift_to_nearest_even(magnitude.bits - (112u << 23), 13));
}

static inline float from_bfloat16(uint16_t bits) {
  return (FloatBits){.bits = (uint32_t)bits << 16}.value;
}

static inline uint16_t to_bfloat16(float value) {
  return isnan(value) ? 0x7fff : (uint16_t)shift_to_nearest_even((FloatBits){value}.bits, 16);
}
