// Direction vectors, from Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
// projections", 2008.
//
// They give each dimension a primitive polynomial over GF(2), of some degree s, and s odd numbers
// m[k] of k + 1 bits. Those, moved to the top of a word, are the first s vectors. The polynomial is
// the recurrence that makes the rest.
#include "directions.h"

#include <pthread.h>
#include <string.h>

enum { POLYNOMIAL_BITS = 19, DIGIT_BITS = 6, ROW_BYTES = 30 };

// A row is a string of bits, the most significant first, and six to a digit. It has the polynomial,
// then each m[k] without its last bit. The first dimension needs no row.
static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
static const char rows[MAX_DIMENSIONS - 1][ROW_BYTES] = {
#include "joe_kuo.inc"
};

typedef struct {
  const char *next_digit;
  unsigned long long held; // Its lowest `held_bits` bits are still to be read.
  int held_bits;
} RowReader;

static unsigned long long read_bits(RowReader *reader, int count) {
  for (; reader->held_bits < count; reader->held_bits += DIGIT_BITS)
    reader->held = reader->held << DIGIT_BITS | (strchr(digits, *reader->next_digit++) - digits);
  reader->held_bits -= count;
  return reader->held >> reader->held_bits & ((1ULL << count) - 1);
}

void compute_directions(size_t dimension, accrandDirectionVectors64_t vectors) {
  if (dimension == 0) {
    for (int k = 0; k < 64; ++k) vectors[k] = 1ULL << (63 - k);
    return;
  }
  RowReader reader = {.next_digit = rows[dimension - 1]};
  const unsigned long long polynomial = read_bits(&reader, POLYNOMIAL_BITS);
  const int degree = 63 - __builtin_clzll(polynomial);
  for (int k = 0; k < degree; ++k) vectors[k] = (read_bits(&reader, k) << 1 | 1) << (63 - k);
  for (int k = degree; k < 64; ++k) {
    const unsigned long long *earlier = &vectors[k - degree];
    unsigned long long sum = earlier[0] >> degree;
    for (int power = 0; power < degree; ++power) sum ^= (polynomial >> power & 1) * earlier[power];
    vectors[k] = sum;
  }
}

// ---- The tables that programs ask for ----

static accrandDirectionVectors32_t table32[MAX_DIMENSIONS];
static accrandDirectionVectors64_t table64[MAX_DIMENSIONS];

static void fill_table32(void) {
  for (size_t dimension = 0; dimension < MAX_DIMENSIONS; ++dimension) {
    accrandDirectionVectors64_t wide;
    compute_directions(dimension, wide);
    for (int k = 0; k < 32; ++k) table32[dimension][k] = wide[k] >> 32;
  }
}

static void fill_table64(void) {
  for (size_t dimension = 0; dimension < MAX_DIMENSIONS; ++dimension)
    compute_directions(dimension, table64[dimension]);
}

accrandStatus_t accrandGetDirectionVectors32(accrandDirectionVectors32_t **vectors,
                                             accrandDirectionVectorSet_t set) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!vectors || set != ACCRAND_DIRECTION_VECTORS_32_JOEKUO6) return ACCRAND_STATUS_OUT_OF_RANGE;
  pthread_once(&once, fill_table32);
  *vectors = table32;
  return ACCRAND_STATUS_SUCCESS;
}

accrandStatus_t accrandGetDirectionVectors64(accrandDirectionVectors64_t **vectors,
                                             accrandDirectionVectorSet_t set) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!vectors || set != ACCRAND_DIRECTION_VECTORS_64_JOEKUO6) return ACCRAND_STATUS_OUT_OF_RANGE;
  pthread_once(&once, fill_table64);
  *vectors = table64;
  return ACCRAND_STATUS_SUCCESS;
}
