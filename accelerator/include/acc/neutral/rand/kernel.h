// The functions of <acc/rand_kernel.h>. Those for Sobol states are in sobol_kernel.h.
#ifndef ACC_NEUTRAL_RAND_KERNEL_H
#define ACC_NEUTRAL_RAND_KERNEL_H

#include <acc/neutral/rand/distributions.h>
#include <acc/neutral/rand/engines.h>
#include <acc/neutral/rand/sobol_kernel.h>

#ifdef __cplusplus
extern "C++" {

// ---- XORWOW ----

inline void skipahead(unsigned long long count, accrandStateXORWOW_t *state) {
  accDetailXorwowSkip(state, count, 0);
}
inline void skipahead_sequence(unsigned long long count, accrandStateXORWOW_t *state) {
  accDetailXorwowSkip(state, count, ACC_XORWOW_SEQUENCE_);
}
inline void accrand_init(unsigned long long seed, unsigned long long subsequence,
                         unsigned long long offset, accrandStateXORWOW_t *state) {
  accDetailXorwowStart(state, seed);
  skipahead_sequence(subsequence, state);
  skipahead(offset, state);
}
inline unsigned int accrand(accrandStateXORWOW_t *state) { return accDetailXorwowNext(state); }
inline float accrand_uniform(accrandStateXORWOW_t *state) {
  return accDetailUniform(accrand(state));
}
inline double accrand_uniform_double(accrandStateXORWOW_t *state) {
  const unsigned int low = accrand(state);
  return accDetailUniformDouble(low, accrand(state));
}

// ---- MRG32k3a ----

inline void skipahead(unsigned long long count, accrandStateMRG32k3a_t *state) {
  accDetailMrgSkip(state, count, 0);
}
inline void skipahead_subsequence(unsigned long long count, accrandStateMRG32k3a_t *state) {
  accDetailMrgSkip(state, count, ACC_MRG_SUBSEQUENCE_);
}
inline void skipahead_sequence(unsigned long long count, accrandStateMRG32k3a_t *state) {
  accDetailMrgSkip(state, count, ACC_MRG_SEQUENCE_);
}
inline void accrand_init(unsigned long long seed, unsigned long long subsequence,
                         unsigned long long offset, accrandStateMRG32k3a_t *state) {
  accDetailMrgStart(state, seed);
  skipahead_subsequence(subsequence, state);
  skipahead(offset, state);
}
inline unsigned int accrand(accrandStateMRG32k3a_t *state) {
  return accDetailMrgBits(accDetailMrgNext(state));
}
inline double accrand_uniform_double(accrandStateMRG32k3a_t *state) {
  return accDetailMrgUniform(accDetailMrgNext(state));
}
inline float accrand_uniform(accrandStateMRG32k3a_t *state) {
  return static_cast<float>(accrand_uniform_double(state));
}

// ---- Philox ----

namespace accDetail {
// Adds to the two halves of the 128-bit counter, and computes the block that it then names.
inline void move_philox(accrandStatePhilox4_32_10_t *state, uint64_t sequences, uint64_t blocks) {
  const uint64_t index = (uint64_t{state->ctr.y} << 32 | state->ctr.x) + blocks;
  const uint64_t sequence =
      (uint64_t{state->ctr.w} << 32 | state->ctr.z) + sequences + (index < blocks);
  state->ctr = make_uint4(index, index >> 32, sequence, sequence >> 32);
  state->output =
      accDetailPhiloxBlock(uint64_t{state->key.y} << 32 | state->key.x, sequence, index);
}
} // namespace accDetail

inline void skipahead(unsigned long long count, accrandStatePhilox4_32_10_t *state) {
  const unsigned int words = state->STATE + count % 4;
  state->STATE = words % 4;
  accDetail::move_philox(state, 0, count / 4 + words / 4);
}
inline void skipahead_sequence(unsigned long long count, accrandStatePhilox4_32_10_t *state) {
  accDetail::move_philox(state, count, 0);
}
inline void accrand_init(unsigned long long seed, unsigned long long subsequence,
                         unsigned long long offset, accrandStatePhilox4_32_10_t *state) {
  *state = {};
  state->key = make_uint2(seed, seed >> 32);
  state->STATE = offset % 4;
  accDetail::move_philox(state, subsequence, offset / 4);
}
inline unsigned int accrand(accrandStatePhilox4_32_10_t *state) {
  const unsigned int words[] = {state->output.x, state->output.y, state->output.z, state->output.w};
  const unsigned int next = state->STATE % 4;
  state->STATE = (next + 1) % 4;
  if (next == 3) accDetail::move_philox(state, 0, 1);
  return words[next];
}
inline float accrand_uniform(accrandStatePhilox4_32_10_t *state) {
  return accDetailUniform(accrand(state));
}
// Alone, a double gets only 32 bits from Philox. In twos and fours it gets 53.
inline double accrand_uniform_double(accrandStatePhilox4_32_10_t *state) {
  return (accrand(state) + 1.0) / (1ULL << 32);
}

// The elements of a braced list are evaluated in order.
inline uint4 accrand4(accrandStatePhilox4_32_10_t *state) {
  return {accrand(state), accrand(state), accrand(state), accrand(state)};
}
inline float4 accrand_uniform4(accrandStatePhilox4_32_10_t *state) {
  return {accrand_uniform(state), accrand_uniform(state), accrand_uniform(state),
          accrand_uniform(state)};
}
inline double2 accrand_uniform2_double(accrandStatePhilox4_32_10_t *state) {
  const uint4 bits = accrand4(state);
  return {accDetailUniformDouble(bits.x, bits.y), accDetailUniformDouble(bits.z, bits.w)};
}

// ---- Normal and log-normal numbers, from any of them ----

namespace accDetail {
template <class State_> inline double2 two_doubles(State_ *state) {
  return {accrand_uniform_double(state), accrand_uniform_double(state)};
}
inline double2 two_doubles(accrandStatePhilox4_32_10_t *state) {
  return accrand_uniform2_double(state);
}

enum SpareKind { no_spare, spare_normal, spare_log_normal };

// Returns the spare number if it is of this kind. Otherwise makes a pair and keeps its second.
template <class Real_, class MakePair_>
inline Real_ one_of_pair(SpareKind kind, int &held, Real_ &spare, MakePair_ make_pair) {
  if (held == kind) return held = no_spare, spare;
  const auto both = make_pair();
  held = kind;
  spare = both.y;
  return both.x;
}
} // namespace accDetail

template <class State_> inline float2 accrand_normal2(State_ *state) {
  const float first = accrand_uniform(state);
  return accDetailNormals(first, accrand_uniform(state));
}
template <class State_> inline double2 accrand_normal2_double(State_ *state) {
  const double2 uniform = accDetail::two_doubles(state);
  return accDetailNormalsDouble(uniform.x, uniform.y);
}

#define ACC_FOUR_(Real, name, suffix, parameters, ...)                                             \
  inline Real##4 name##4##suffix parameters {                                                      \
    const Real##2 front = name##2##suffix(__VA_ARGS__), back = name##2##suffix(__VA_ARGS__);       \
    return {front.x, front.y, back.x, back.y};                                                     \
  }

#define ACC_NORMALS_(Real, suffix, exponential)                                                    \
  template <class State_>                                                                          \
  inline Real##2 accrand_log_normal2##suffix(State_ *state, Real mean, Real deviation) {           \
    const Real##2 both = accrand_normal2##suffix(state);                                           \
    return {exponential(mean + deviation * both.x), exponential(mean + deviation * both.y)};       \
  }                                                                                                \
  template <class State_> inline Real accrand_normal##suffix(State_ *state) {                      \
    return accDetail::one_of_pair(accDetail::spare_normal, state->boxmuller_flag##suffix,          \
                                  state->boxmuller_extra##suffix,                                  \
                                  [=] { return accrand_normal2##suffix(state); });                 \
  }                                                                                                \
  template <class State_>                                                                          \
  inline Real accrand_log_normal##suffix(State_ *state, Real mean, Real deviation) {               \
    return accDetail::one_of_pair(accDetail::spare_log_normal, state->boxmuller_flag##suffix,      \
                                  state->boxmuller_extra##suffix, [=] {                            \
                                    return accrand_log_normal2##suffix(state, mean, deviation);    \
                                  });                                                              \
  }                                                                                                \
  ACC_FOUR_(Real, accrand_normal, suffix, (accrandStatePhilox4_32_10_t * state), state)            \
  ACC_FOUR_(Real, accrand_log_normal, suffix,                                                      \
            (accrandStatePhilox4_32_10_t * state, Real mean, Real deviation), state, mean,         \
            deviation)

ACC_NORMALS_(float, , expf)
ACC_NORMALS_(double, _double, exp)
ACC_FOUR_(double, accrand_uniform, _double, (accrandStatePhilox4_32_10_t * state), state)

#undef ACC_NORMALS_
#undef ACC_FOUR_

} // extern "C++"
#endif
#endif
