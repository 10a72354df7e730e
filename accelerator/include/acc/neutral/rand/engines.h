// The three generators, in C, for both <acc/rand_kernel.h> and the library behind <acc/rand.h>.
//
//   XORWOW    Marsaglia, "Xorshift RNGs", 2003
//   MRG32k3a  L'Ecuyer, "Good parameters and implementations for combined multiple recursive
//             random number generators", 1999
//   Philox    Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011
//
// States have the layout and field names of cuRAND's, since programs save and copy them.
#ifndef ACC_NEUTRAL_RAND_ENGINES_H
#define ACC_NEUTRAL_RAND_ENGINES_H

#include <stdint.h>

#include <acc/neutral/vector_types.h>

#ifdef __cplusplus
extern "C" {
#endif

// Normal numbers are made in pairs. These hold the second, and say what kind it is.
#define ACC_SPARE_NORMALS_                                                                         \
  int boxmuller_flag, boxmuller_flag_double;                                                       \
  float boxmuller_extra;                                                                           \
  double boxmuller_extra_double

typedef struct accrandStateXORWOW {
  unsigned int d, v[5];
  ACC_SPARE_NORMALS_;
} accrandStateXORWOW_t, accrandState_t, accrandState;

typedef struct accrandStateMRG32k3a {
  unsigned int s1[3], s2[3];
  ACC_SPARE_NORMALS_;
} accrandStateMRG32k3a_t;

typedef struct accrandStatePhilox4_32_10 {
  uint4 ctr, output;
  uint2 key;
  unsigned int STATE; // Which word of `output` comes next.
  ACC_SPARE_NORMALS_;
} accrandStatePhilox4_32_10_t;

#undef ACC_SPARE_NORMALS_

// The backend defines these. Start puts a state at the beginning of its seed's stream, and Skip
// moves it count * 2^scale draws on, where the scale is 0 or one of those below.
void accDetailXorwowStart(accrandStateXORWOW_t *state, uint64_t seed);
void accDetailXorwowSkip(accrandStateXORWOW_t *state, uint64_t count, int scale);
void accDetailMrgStart(accrandStateMRG32k3a_t *state, uint64_t seed);
void accDetailMrgSkip(accrandStateMRG32k3a_t *state, uint64_t count, int scale);
enum { ACC_XORWOW_SEQUENCE_ = 67, ACC_MRG_SUBSEQUENCE_ = 76, ACC_MRG_SEQUENCE_ = 127 };

#define ACC_XORWOW_INCREMENT_ 362437U
#define ACC_MRG_MODULUS1_ 4294967087U
#define ACC_MRG_MODULUS2_ 4294944443U

// Marsaglia's starting values, disturbed by each half of the seed in the way that cuRAND's streams
// require.
static inline accrandStateXORWOW_t accDetailXorwowSeeded(uint64_t seed) {
  const uint32_t low = ((uint32_t)seed ^ 0xaad26b49U) * 1099087573U;
  const uint32_t high = ((uint32_t)(seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
  const accrandStateXORWOW_t state = {
      6615241U + low + high,
      {123456789U + low, 362436069U ^ low, 521288629U + high, 88675123U ^ high, 5783321U + low},
      0,
      0,
      0,
      0};
  return state;
}

// Seed 0 is L'Ecuyer's 12345 in every place. Any other scales those by its halves in turn, in the
// way that cuRAND's streams require.
static inline accrandStateMRG32k3a_t accDetailMrgSeeded(uint64_t seed) {
  const uint64_t mixed = seed == 0 ? 0x100000001 : seed ^ 0xaaaaaaaa55555555;
  const uint64_t halves[] = {12345 * (mixed & UINT32_MAX), 12345 * (mixed >> 32)};
  accrandStateMRG32k3a_t state = {{0}, {0}, 0, 0, 0, 0};
  for (int i = 0; i < 3; ++i) {
    state.s1[i] = halves[i % 2] % ACC_MRG_MODULUS1_;
    state.s2[i] = halves[1 - i % 2] % ACC_MRG_MODULUS2_;
  }
  return state;
}

static inline uint32_t accDetailXorwowNext(accrandStateXORWOW_t *state) {
  unsigned int *words = state->v;
  const uint32_t oldest = words[0] ^ words[0] >> 2, newest = words[4];
  words[0] = words[1], words[1] = words[2], words[2] = words[3], words[3] = newest;
  words[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
  return words[4] + (state->d += ACC_XORWOW_INCREMENT_);
}

// From 1 to the first modulus.
static inline uint32_t accDetailMrgNext(accrandStateMRG32k3a_t *state) {
  unsigned int *a = state->s1, *b = state->s2;
  const uint32_t first =
      (1403580ULL * a[1] + 810728ULL * (ACC_MRG_MODULUS1_ - a[0])) % ACC_MRG_MODULUS1_;
  const uint32_t second =
      (527612ULL * b[2] + 1370589ULL * (ACC_MRG_MODULUS2_ - b[0])) % ACC_MRG_MODULUS2_;
  a[0] = a[1], a[1] = a[2], a[2] = first;
  b[0] = b[1], b[1] = b[2], b[2] = second;
  return first - second + (first > second ? 0 : ACC_MRG_MODULUS1_);
}

// Philox has no state: block `index` of a subsequence is its number, encrypted with the seed.
static inline uint4 accDetailPhiloxBlock(uint64_t seed, uint64_t subsequence, uint64_t index) {
  uint32_t key0 = (uint32_t)seed, key1 = (uint32_t)(seed >> 32);
  uint4 words = {(uint32_t)index, (uint32_t)(index >> 32), (uint32_t)subsequence,
                 (uint32_t)(subsequence >> 32)};
  for (int pass = 0; pass < 10; ++pass, key0 += 0x9e3779b9, key1 += 0xbb67ae85) {
    const uint64_t left = 0xd2511f53ULL * words.x, right = 0xcd9e8d57ULL * words.z;
    words = make_uint4((uint32_t)(right >> 32) ^ words.y ^ key0, (uint32_t)right,
                       (uint32_t)(left >> 32) ^ words.w ^ key1, (uint32_t)left);
  }
  return words;
}

#ifdef __cplusplus
}
#endif

#endif
