// Arrays from each generator, under settings and mixed calls that cross the ends of its lanes.
#include <acc/rand.h>

#include <sstream>
#include <vector>

#include "transcript.h"

namespace {

template <class Value>
void exact(const std::string &label, accrandGenerator_t generator, size_t count,
           accrandStatus_t (*generate)(accrandGenerator_t, Value *, size_t)) {
  std::vector<Value> values(count);
  Digest digest(label);
  digest.add(generate(generator, values.data(), count));
  for (const Value value : values) digest.add(value);
}

template <class Real>
void near(const std::string &label, accrandGenerator_t generator, size_t count,
          accrandStatus_t (*generate)(accrandGenerator_t, Real *, size_t, Real, Real)) {
  std::vector<Real> v(count);
  const Real status = generate(generator, v.data(), count, 0.5, 0.25);
  print_near(label, {status, v[0], v[1], v[count / 2], v[count - 1]});
}

// A step is a letter and a number: a seed, offset or ordering (r), or how many results to draw.
void step(const std::string &label, accrandGenerator_t generator, char letter,
          unsigned long long n) {
  accrandStatus_t status = ACCRAND_STATUS_SUCCESS;
  switch (letter) {
  case 's': status = accrandSetPseudoRandomGeneratorSeed(generator, n); break;
  case 'o': status = accrandSetGeneratorOffset(generator, n); break;
  case 'r': status = accrandSetGeneratorOrdering(generator, accrandOrdering_t(n)); break;
  case 'g': status = accrandGenerateSeeds(generator); break;
  case 'i': exact(label, generator, n, accrandGenerate); break;
  case 'u': exact(label, generator, n, accrandGenerateUniform); break;
  case 'U': exact(label, generator, n, accrandGenerateUniformDouble); break;
  case 'n': near(label, generator, n, accrandGenerateNormal); break;
  case 'N': near(label, generator, n, accrandGenerateNormalDouble); break;
  case 'l': near(label, generator, n, accrandGenerateLogNormal); break;
  default: near(label, generator, n, accrandGenerateLogNormalDouble);
  }
  if (status != ACCRAND_STATUS_SUCCESS) std::printf("%s: status %d\n", label.c_str(), status);
}

void run(accrandRngType_t type, const char *script) {
  accrandGenerator_t generator = nullptr;
  std::printf("type %d: status %d\n", type, accrandCreateGeneratorHost(&generator, type));
  std::istringstream steps(script);
  char letter = 0;
  for (unsigned long long n = 0; steps >> letter >> n;)
    step(letter + std::to_string(n), generator, letter, n);
  accrandDestroyGenerator(generator);
}

} // namespace

int main() {
  run(ACCRAND_RNG_PSEUDO_DEFAULT, "i5000");
  for (const auto type :
       {ACCRAND_RNG_PSEUDO_XORWOW, ACCRAND_RNG_PSEUDO_MRG32K3A, ACCRAND_RNG_PSEUDO_PHILOX4_32_10}) {
    run(type, "s18364758544493064720 o123456789012345 g0 i3 U270001 n270002 u270003 N6 n3 l4 L4 "
              "i0 i270000 r110");
    run(type, "r103 i5000 s1 u5 s1 u5 o7 U9000 o7 i5 o7 i5 s2 i5 r103 i5 g0 i5 o0 i3 s3 n16 s4 i9");
  }

  accrandGenerator_t generator = nullptr;
  std::printf("%d\n", accrandCreateGeneratorHost(&generator, accrandRngType_t(110)));
  unsigned int word = 0;
  std::printf("%d %d\n", accrandGenerate(nullptr, &word, 1), accrandDestroyGenerator(nullptr));
}
