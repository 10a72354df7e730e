// Seeding and skipping for XORWOW.
//
// A step changes the 160 bits of `v` linearly over GF(2), so it is a matrix, and 2^k steps are that
// matrix squared k times. A skip applies one such power for each set bit of its count.
#include <acc/neutral/rand/engines.h>

#include <pthread.h>

enum { WORDS = 5, BITS = 32 * WORDS, POWERS = ACC_XORWOW_SEQUENCE_ + 64 };

typedef struct {
  unsigned int image_of_bit[BITS][WORDS];
} Matrix;

static Matrix powers[POWERS];
static pthread_once_t powers_once = PTHREAD_ONCE_INIT;

static void apply(const Matrix *matrix, unsigned int vector[WORDS]) {
  unsigned int sum[WORDS] = {0};
  for (int word = 0; word < WORDS; ++word) {
    for (unsigned int bits = vector[word]; bits != 0; bits &= bits - 1) {
      const unsigned int *image = matrix->image_of_bit[32 * word + __builtin_ctz(bits)];
      for (int i = 0; i < WORDS; ++i) sum[i] ^= image[i];
    }
  }
  for (int i = 0; i < WORDS; ++i) vector[i] = sum[i];
}

static void compute_powers(void) {
  for (int bit = 0; bit < BITS; ++bit) {
    accrandStateXORWOW_t state = {0};
    state.v[bit / 32] = 1U << bit % 32;
    accDetailXorwowNext(&state);
    for (int i = 0; i < WORDS; ++i) powers[0].image_of_bit[bit][i] = state.v[i];
  }
  for (int k = 1; k < POWERS; ++k) {
    powers[k] = powers[k - 1];
    for (int bit = 0; bit < BITS; ++bit) apply(&powers[k - 1], powers[k].image_of_bit[bit]);
  }
}

void accDetailXorwowSkip(accrandStateXORWOW_t *state, uint64_t count, int scale) {
  if (count == 0) return;
  pthread_once(&powers_once, compute_powers);
  // A whole sequence is a multiple of 2^32 steps, which brings the counter `d` full circle.
  if (scale == 0) state->d += (uint32_t)count * ACC_XORWOW_INCREMENT_;
  for (; count != 0; count &= count - 1) apply(&powers[scale + __builtin_ctzll(count)], state->v);
}

void accDetailXorwowStart(accrandStateXORWOW_t *state, uint64_t seed) {
  *state = accDetailXorwowSeeded(seed);
}
