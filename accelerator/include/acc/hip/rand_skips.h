// What <acc/neutral/rand/engines.h> leaves to a backend. A kernel has no room for tables of powers,
// so a skip of n draws computes x^n modulo the recurrence's polynomial. The coefficients then say
// how to add the next few states up to the one that is wanted.
#ifndef ACC_HIP_RAND_SKIPS_H
#define ACC_HIP_RAND_SKIPS_H

#include <acc/hip/for_device_begin.h>

#ifdef __cplusplus
namespace accDetail {

// A polynomial over GF(2), of a degree below 160.
struct XorwowPower {
  uint32_t words[5];

  bool has(int degree) const { return words[degree / 32] >> degree % 32 & 1; }

  XorwowPower operator*(const XorwowPower &other) const {
    // x^160, by the Berlekamp-Massey algorithm on one bit of the generator's state.
    const uint32_t overflow[] = {0x60001, 0x8610030, 0x62121, 0xf3c0035, 0xf0e};
    XorwowPower product = {};
    for (int degree = 159; degree >= 0; --degree) {
      const uint32_t reduces = 0 - (product.words[4] >> 31), adds = other.has(degree) ? ~0U : 0;
      for (int i = 4; i >= 0; --i)
        product.words[i] = (product.words[i] << 1 | (i ? product.words[i - 1] >> 31 : 0)) ^
                           (overflow[i] & reduces) ^ (words[i] & adds);
    }
    return product;
  }
};

// A polynomial of a degree below 3, where x^3 = c2 x^2 + c1 x + c0.
template <uint64_t modulus, uint64_t c0, uint64_t c1, uint64_t c2> struct MrgPower {
  uint64_t terms[3];

  MrgPower operator*(const MrgPower &other) const {
    MrgPower product = {};
    for (int degree = 2; degree >= 0; --degree) {
      const uint64_t top = product.terms[2];
      product = {{top * c0, product.terms[0] + top * c1, product.terms[1] + top * c2}};
      for (int i = 0; i < 3; ++i)
        product.terms[i] = (product.terms[i] % modulus + terms[i] * other.terms[degree]) % modulus;
    }
    return product;
  }
};

template <class Power_> Power_ raised(Power_ base, uint64_t count) {
  Power_ power = {{1}};
  for (; count; count /= 2, base = base * base)
    if (count % 2) power = power * base;
  return power;
}

template <uint64_t modulus, uint64_t c0, uint64_t c1, uint64_t c2>
void skipComponent(unsigned (&state)[3], uint64_t count, int scale) {
  using Power_ = MrgPower<modulus, c0, c1, c2>;
  const Power_ x = {{0, 1, 0}};
  Power_ step = x;
  for (int i = 0; count && i < scale; ++i) step = step * step;
  Power_ power = raised(step, count);
  const uint64_t old[] = {state[0], state[1], state[2]};
  for (unsigned &value : state) {
    uint64_t sum = 0;
    for (int i = 0; i < 3; ++i) sum += power.terms[i] * old[i] % modulus;
    value = static_cast<unsigned>(sum % modulus);
    power = power * x;
  }
}

} // namespace accDetail

extern "C" {

inline void accDetailXorwowStart(accrandStateXORWOW_t *state, uint64_t seed) {
  *state = accDetailXorwowSeeded(seed);
}
inline void accDetailMrgStart(accrandStateMRG32k3a_t *state, uint64_t seed) {
  *state = accDetailMrgSeeded(seed);
}

inline void accDetailXorwowSkip(accrandStateXORWOW_t *state, uint64_t count, int scale) {
  using accDetail::XorwowPower;
  if (count == 0) return;
  // x^(2^67), for a sequence. That is a multiple of 2^32 draws, which brings `d` full circle.
  const XorwowPower sequence = {{0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}};
  const XorwowPower power = accDetail::raised(scale ? sequence : XorwowPower{{2}}, count);
  accrandStateXORWOW_t walker = *state;
  for (unsigned &word : state->v) word = 0;
  for (int degree = 0; degree < 160; ++degree, accDetailXorwowNext(&walker))
    for (int i = 0; i < 5; ++i) state->v[i] ^= power.has(degree) ? walker.v[i] : 0;
  if (scale == 0) state->d += static_cast<uint32_t>(count) * ACC_XORWOW_INCREMENT_;
}

inline void accDetailMrgSkip(accrandStateMRG32k3a_t *state, uint64_t count, int scale) {
  accDetail::skipComponent<ACC_MRG_MODULUS1_, ACC_MRG_MODULUS1_ - 810728, 1403580, 0>(state->s1,
                                                                                      count, scale);
  accDetail::skipComponent<ACC_MRG_MODULUS2_, ACC_MRG_MODULUS2_ - 1370589, 0, 527612>(state->s2,
                                                                                      count, scale);
}
}
#endif

#include <acc/hip/for_device_end.h>

#endif
