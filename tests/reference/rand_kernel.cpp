// The kernel-side generators. cuRAND's compile for the host once their qualifiers are replaced.
#define QUALIFIERS static inline
#include <acc/rand_kernel.h>

#include "transcript.h"

namespace {

// Starts with small seeds, subsequences and offsets, and goes on to those of every length.
// MRG32k3a has 2^51 subsequences.
template <class State, class Draw> void each_start(const std::string &label, Draw draw) {
  Digest digest(label);
  for (unsigned long long i = 0; i < 80; ++i) {
    State state;
    if (i < 16)
      accrand_init(i & 1, i >> 1 & 1, i >> 2, &state);
    else
      accrand_init(scrambled(i), scrambled(i + 100) >> (13 + i % 51), ~0ULL >> (i % 64), &state);
    for (unsigned long long n = 0; n < 9; ++n) draw(digest, &state, scrambled(i * n) >> (7 * n));
  }
}

#define EACH_START(...)                                                                            \
  each_start<State>(                                                                               \
      name + " " #__VA_ARGS__,                                                                     \
      [](Digest &d, State *s, [[maybe_unused]] unsigned long long n) { __VA_ARGS__; })

template <class Pair> void print_pair(const std::string &label, Pair a) {
  print_near(label, {a.x, a.y});
}
template <class Four> void print_four(const std::string &label, Four a) {
  print_near(label, {a.x, a.y, a.z, a.w});
}
template <class Four> void add_four(Digest &digest, Four a) {
  for (const auto value : {a.x, a.y, a.z, a.w}) digest.add(value);
}

template <class State> void any_generator(const std::string &name) {
  std::printf("%s: size %zu, alignment %zu\n", name.c_str(), sizeof(State), alignof(State));
  EACH_START(d.add(accrand(s)), d.add(accrand_uniform(s)), d.add(accrand_uniform_double(s)));
  EACH_START(skipahead(n, s), d.add(accrand(s)));
  EACH_START(skipahead_sequence(n, s), d.add(accrand(s)));

  // The order of the calls leaves a spare number of one kind for a call of another.
  State state, *s = &state;
  accrand_init(42, 3, 1, s);
  print_near(name,
             {accrand_normal(s), accrand_normal(s), accrand_normal(s),
              accrand_log_normal(s, 1, 0.5f), accrand_log_normal(s, 0, 1), accrand_normal(s)});
  print_near(name, {accrand_normal_double(s), accrand_normal_double(s), accrand_normal_double(s),
                    accrand_log_normal_double(s, 1, 0.5), accrand_log_normal_double(s, 0, 1)});
  print_pair(name, accrand_normal2(s));
  print_pair(name, accrand_normal2_double(s));
  print_pair(name, accrand_log_normal2(s, 1, 0.5f));
  print_pair(name, accrand_log_normal2_double(s, 1, 0.5));
  print_near(name, {accrand_normal(s), accrand_uniform(s)});
}

void mrg(const std::string &name) {
  using State = accrandStateMRG32k3a_t;
  any_generator<State>(name);
  EACH_START(skipahead_subsequence(n >> 13, s), d.add(accrand(s)));
}

void philox(const std::string &name) {
  using State = accrandStatePhilox4_32_10_t;
  any_generator<State>(name);
  EACH_START(add_four(d, accrand4(s)), accrand(s), add_four(d, accrand_uniform4(s)));
  EACH_START(d.add(accrand_uniform2_double(s).y), add_four(d, accrand_uniform4_double(s)));

  State state;
  accrand_init(42, 3, 1, &state);
  print_four(name, accrand_normal4(&state));
  print_four(name, accrand_normal4_double(&state));
  print_four(name, accrand_log_normal4(&state, 1, 0.5f));
  print_four(name, accrand_log_normal4_double(&state, 1, 0.5));
}

// Any words will do for vectors. `start` gives a state those, and an offset. Compiled for the host,
// cuRAND gives 0 for these states' normal numbers, so tests/contract/rand.cu checks those.
template <class State, class Start> void sobol(const std::string &name, Start start) {
  using Word = decltype(State::x);
  std::printf("%s: size %zu, alignment %zu\n", name.c_str(), sizeof(State), alignof(State));
  Word vectors[8 * sizeof(Word)];
  for (size_t k = 0; k < 8 * sizeof(Word); ++k) vectors[k] = scrambled(k);

  State state, *s = &state;
  Digest digest(name);
  for (unsigned long long i = 0; i < 128; ++i) {
    start(vectors, i < 64 ? ~0ULL >> i : scrambled(i), s);
    for (unsigned long long n = 0; n < 9; ++n) {
      digest.add(accrand(s)), digest.add(accrand_uniform(s)), digest.add(accrand_uniform_double(s));
      skipahead(scrambled(i * n) >> (7 * n), s);
      for (const Word field : {s->i, s->x, s->c}) digest.add(field);
    }
  }
}

} // namespace

int main() {
  any_generator<accrandState>("XORWOW");
  mrg("MRG32k3a");
  philox("Philox");

  const auto plain = [](auto *vectors, auto offset, auto *state) {
    accrand_init(vectors, offset, state);
  };
  const auto flipped = [](auto *vectors, auto offset, auto *state) {
    accrand_init(vectors, scrambled(offset + 99), offset, state);
  };
  sobol<accrandStateSobol32_t>("Sobol32", plain);
  sobol<accrandStateSobol64_t>("Sobol64", plain);
  sobol<accrandStateScrambledSobol32_t>("ScrambledSobol32", flipped);
  sobol<accrandStateScrambledSobol64_t>("ScrambledSobol64", flipped);
}
