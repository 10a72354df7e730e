// Seeding and skipping for MRG32k3a.
//
// Each of its two components is a linear recurrence of order 3, so a step is a 3 x 3 matrix modulo
// a prime. A skip applies one repeated square of it for each set bit of its count.
#include <acc/neutral/rand/engines.h>

#include <pthread.h>

enum { ORDER = 3, POWERS = ACC_MRG_SEQUENCE_ + 64 };

typedef struct {
  unsigned int image_of_unit[ORDER][ORDER];
} Matrix;

static Matrix first_powers[POWERS], second_powers[POWERS];
static pthread_once_t powers_once = PTHREAD_ONCE_INIT;

static inline void apply(const Matrix *matrix, unsigned int vector[ORDER], uint64_t modulus) {
  uint64_t sum[ORDER] = {0};
  for (int unit = 0; unit < ORDER; ++unit) {
    for (int i = 0; i < ORDER; ++i)
      sum[i] += (uint64_t)vector[unit] * matrix->image_of_unit[unit][i] % modulus;
  }
  for (int i = 0; i < ORDER; ++i) vector[i] = sum[i] % modulus;
}

static void square_repeatedly(Matrix powers[POWERS], uint64_t modulus) {
  for (int k = 1; k < POWERS; ++k) {
    powers[k] = powers[k - 1];
    for (int i = 0; i < ORDER; ++i) apply(&powers[k - 1], powers[k].image_of_unit[i], modulus);
  }
}

static void compute_powers(void) {
  for (int unit = 0; unit < ORDER; ++unit) {
    accrandStateMRG32k3a_t state = {0};
    state.s1[unit] = state.s2[unit] = 1;
    accDetailMrgNext(&state);
    for (int i = 0; i < ORDER; ++i) {
      first_powers[0].image_of_unit[unit][i] = state.s1[i];
      second_powers[0].image_of_unit[unit][i] = state.s2[i];
    }
  }
  square_repeatedly(first_powers, ACC_MRG_MODULUS1_);
  square_repeatedly(second_powers, ACC_MRG_MODULUS2_);
}

void accDetailMrgSkip(accrandStateMRG32k3a_t *state, uint64_t count, int scale) {
  pthread_once(&powers_once, compute_powers);
  for (; count != 0; count &= count - 1) {
    const int power = scale + __builtin_ctzll(count);
    apply(&first_powers[power], state->s1, ACC_MRG_MODULUS1_);
    apply(&second_powers[power], state->s2, ACC_MRG_MODULUS2_);
  }
}

void accDetailMrgStart(accrandStateMRG32k3a_t *state, uint64_t seed) {
  *state = accDetailMrgSeeded(seed);
}
