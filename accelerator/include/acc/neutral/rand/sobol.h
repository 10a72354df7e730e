// The Sobol sequence, in C, for both <acc/rand_kernel.h> and the library behind <acc/rand.h>.
//
// A coordinate of a point is the exclusive or of some of its dimension's direction vectors. The
// Gray code of the point's index chooses them, so one vector leads from each point to the next:
// Antonov and Saleev, "An economic method of computing LP-tau sequences", 1979.
//
// A `width` is 32 or 64. The sequence starts again after 2^width points.
#ifndef ACC_NEUTRAL_RAND_SOBOL_H
#define ACC_NEUTRAL_RAND_SOBOL_H

#include <math.h>
#include <stdint.h>

#include <acc/neutral/rand/distributions.h>

// States have the layout and field names of cuRAND's: `i` is the index of the next point, `x` its
// coordinate, and `c` the constant that scrambles every coordinate.
typedef struct accrandStateSobol32 {
  unsigned int i, x, c, direction_vectors[32];
} accrandStateSobol32_t;

typedef struct accrandStateScrambledSobol32 {
  unsigned int i, x, c, direction_vectors[32];
} accrandStateScrambledSobol32_t;

typedef struct accrandStateSobol64 {
  unsigned long long i, x, c, direction_vectors[64];
} accrandStateSobol64_t;

typedef struct accrandStateScrambledSobol64 {
  unsigned long long i, x, c, direction_vectors[64];
} accrandStateScrambledSobol64_t;

// Bit k of the result is set if vector k is part of this point.
static inline uint64_t accDetailSobolChoice(uint64_t index, int width) {
  const uint64_t wrapped = index & UINT64_MAX >> (64 - width);
  return wrapped ^ wrapped >> 1;
}

// Which vector leads from this point to the next.
static inline int accDetailSobolChange(uint64_t index, int width) {
  return __builtin_ctzll(~index | 1ULL << (width - 1));
}

// ---- Distributions. A `fraction` is a coordinate, moved to the top of 64 bits. ----

static inline float accDetailSobolUniform(uint64_t fraction) {
  return accDetailUniform((uint32_t)(fraction >> 32));
}
static inline double accDetailSobolUniformDouble(uint64_t fraction, int width) {
  if (width == 32) return ((double)(fraction >> 32) + 1) / (1ULL << 32);
  return ((double)(fraction >> 11) + 0.5) / (1ULL << 53);
}

// The x that a normal number exceeds with this probability, of at most 1/2. Halley's method refines
// formula 26.2.22 of Abramowitz and Stegun.
static inline double accDetailUpperQuantile(double probability) {
  const double root_half = 0.70710678118654752, root_two_pi = 2.5066282746310005;
  const double t = sqrt(-2 * log(probability));
  double x = t - (2.30753 + 0.27061 * t) / (1 + t * (0.99229 + 0.04481 * t));
  for (int step = 0; step < 2; ++step) {
    const double move = (erfc(x * root_half) / 2 - probability) * root_two_pi * exp(x * x / 2);
    x += move / (1 - x * move / 2);
  }
  return x;
}

// Box-Muller would spoil the even spread of the points, so a normal number is the quantile of the
// middle of a coordinate's interval. The upper half is mirrored, which keeps its tail as precise.
static inline double accDetailSobolNormalDouble(uint64_t fraction, int width) {
  const int precision = width == 32 ? 32 : 53;
  const uint64_t is_upper = fraction >> 63;
  const uint64_t from_end = (is_upper ? ~fraction : fraction) >> (64 - precision);
  const double x = accDetailUpperQuantile(((double)from_end + 0.5) / (double)(1ULL << precision));
  return is_upper ? x : -x;
}
static inline float accDetailSobolNormal(uint64_t fraction) {
  return (float)accDetailSobolNormalDouble(fraction, 32);
}

#endif
