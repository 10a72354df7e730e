// How random bits become uniform and normal numbers, in C.
#ifndef ACC_NEUTRAL_RAND_DISTRIBUTIONS_H
#define ACC_NEUTRAL_RAND_DISTRIBUTIONS_H

#include <math.h>

#include <acc/neutral/rand/engines.h>

// The middle of the interval that the bits select.
static inline float accDetailUniform(uint32_t bits) { return ((float)bits + 0.5f) / 4294967296.0f; }
static inline double accDetailUniformDouble(uint32_t low, uint32_t high) {
  return ((double)(low ^ (uint64_t)high << 21) + 0.5) / (1ULL << 53);
}

// A draw of MRG32k3a falls just short of 32 bits, and is stretched to fit.
static inline uint32_t accDetailMrgBits(uint32_t draw) { return (uint32_t)(draw * 1.000000048662); }
static inline double accDetailMrgUniform(uint32_t draw) { return draw * (1.0 / ACC_MRG_MODULUS1_); }

// The Box-Muller transform: two uniform numbers give two normal ones.
static inline float2 accDetailNormals(float first, float second) {
  const float radius = sqrtf(-2 * logf(first)), angle = second * 6.2831853f;
  return make_float2(radius * sinf(angle), radius * cosf(angle));
}
static inline double2 accDetailNormalsDouble(double first, double second) {
  const double radius = sqrt(-2 * log(first)), angle = second * 6.283185307179586;
  return make_double2(radius * sin(angle), radius * cos(angle));
}

#endif
