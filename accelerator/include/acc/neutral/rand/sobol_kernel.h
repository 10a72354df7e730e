// The functions of <acc/rand_kernel.h> for Sobol states.
#ifndef ACC_NEUTRAL_RAND_SOBOL_KERNEL_H
#define ACC_NEUTRAL_RAND_SOBOL_KERNEL_H

#include <acc/neutral/rand/sobol.h>
#include <acc/neutral/rand/types.h>

#ifdef __cplusplus
extern "C++" {

namespace accDetail {
template <class State_> constexpr int sobol_width(const State_ *) { return 8 * sizeof(State_::x); }

template <class State_> inline void seek_sobol(State_ *state, uint64_t index) {
  state->i = static_cast<decltype(state->i)>(index);
  state->x = state->c;
  for (uint64_t chosen = accDetailSobolChoice(index, sobol_width(state)); chosen != 0;
       chosen &= chosen - 1)
    state->x ^= state->direction_vectors[__builtin_ctzll(chosen)];
}

template <class State_, class Word_>
inline void start_sobol(State_ *state, const Word_ *vectors, Word_ scramble, Word_ offset) {
  for (int k = 0; k < sobol_width(state); ++k) state->direction_vectors[k] = vectors[k];
  state->c = scramble;
  seek_sobol(state, offset);
}

template <class State_> inline auto draw_sobol(State_ *state) -> decltype(state->x) {
  const auto coordinate = state->x;
  state->x ^= state->direction_vectors[accDetailSobolChange(state->i++, sobol_width(state))];
  return coordinate;
}

template <class State_> inline uint64_t draw_fraction(State_ *state) {
  return uint64_t{draw_sobol(state)} << (64 - sobol_width(state));
}
} // namespace accDetail

inline void accrand_init(accrandDirectionVectors32_t vectors, unsigned int offset,
                         accrandStateSobol32_t *state) {
  accDetail::start_sobol(state, vectors, 0U, offset);
}
inline void accrand_init(accrandDirectionVectors32_t vectors, unsigned int scramble,
                         unsigned int offset, accrandStateScrambledSobol32_t *state) {
  accDetail::start_sobol(state, vectors, scramble, offset);
}
inline void accrand_init(accrandDirectionVectors64_t vectors, unsigned long long offset,
                         accrandStateSobol64_t *state) {
  accDetail::start_sobol(state, vectors, 0ULL, offset);
}
inline void accrand_init(accrandDirectionVectors64_t vectors, unsigned long long scramble,
                         unsigned long long offset, accrandStateScrambledSobol64_t *state) {
  accDetail::start_sobol(state, vectors, scramble, offset);
}

// These are not templates, so that they win over the templates for the pseudorandom states.
#define ACC_SOBOL_DRAWS_(Pointer, Word)                                                            \
  inline void skipahead(Word count, Pointer state) {                                               \
    accDetail::seek_sobol(state, state->i + count);                                                \
  }                                                                                                \
  inline Word accrand(Pointer state) { return accDetail::draw_sobol(state); }                      \
  inline float accrand_uniform(Pointer state) {                                                    \
    return accDetailSobolUniform(accDetail::draw_fraction(state));                                 \
  }                                                                                                \
  inline double accrand_uniform_double(Pointer state) {                                            \
    return accDetailSobolUniformDouble(accDetail::draw_fraction(state), 8 * sizeof(Word));         \
  }                                                                                                \
  inline float accrand_normal(Pointer state) {                                                     \
    return accDetailSobolNormal(accDetail::draw_fraction(state));                                  \
  }                                                                                                \
  inline double accrand_normal_double(Pointer state) {                                             \
    return accDetailSobolNormalDouble(accDetail::draw_fraction(state), 8 * sizeof(Word));          \
  }                                                                                                \
  inline float accrand_log_normal(Pointer state, float mean, float deviation) {                    \
    return expf(mean + deviation * accrand_normal(state));                                         \
  }                                                                                                \
  inline double accrand_log_normal_double(Pointer state, double mean, double deviation) {          \
    return exp(mean + deviation * accrand_normal_double(state));                                   \
  }

ACC_SOBOL_DRAWS_(accrandStateSobol32_t *, unsigned int)
ACC_SOBOL_DRAWS_(accrandStateScrambledSobol32_t *, unsigned int)
ACC_SOBOL_DRAWS_(accrandStateSobol64_t *, unsigned long long)
ACC_SOBOL_DRAWS_(accrandStateScrambledSobol64_t *, unsigned long long)

#undef ACC_SOBOL_DRAWS_

} // extern "C++"
#endif
#endif
