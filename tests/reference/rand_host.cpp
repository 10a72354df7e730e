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

// A step is a letter and a number: a seed, offset, ordering (r) or count of dimensions, or how
// many results to draw.
void step(const std::string &label, accrandGenerator_t generator, char letter,
          unsigned long long n) {
  accrandStatus_t status = ACCRAND_STATUS_SUCCESS;
  switch (letter) {
  case 's': status = accrandSetPseudoRandomGeneratorSeed(generator, n); break;
  case 'o': status = accrandSetGeneratorOffset(generator, n); break;
  case 'r': status = accrandSetGeneratorOrdering(generator, accrandOrdering_t(n)); break;
  case 'd': status = accrandSetQuasiRandomGeneratorDimensions(generator, n); break;
  case 'g': status = accrandGenerateSeeds(generator); break;
  case 'i': exact(label, generator, n, accrandGenerate); break;
  case 'I': exact(label, generator, n, accrandGenerateLongLong); break;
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

template <class Vectors>
void directions(accrandStatus_t (*get)(Vectors **, accrandDirectionVectorSet_t)) {
  for (const auto set :
       {ACCRAND_DIRECTION_VECTORS_32_JOEKUO6, ACCRAND_DIRECTION_VECTORS_64_JOEKUO6}) {
    Vectors *vectors = nullptr;
    const accrandStatus_t status = get(&vectors, set);
    Digest digest("set " + std::to_string(set) + ", status " + std::to_string(status));
    if (status != ACCRAND_STATUS_SUCCESS) continue;
    for (int dimension = 0; dimension < 20000; ++dimension)
      for (const auto vector : vectors[dimension]) digest.add(vector);
  }
}

void sobol() {
  run(ACCRAND_RNG_PSEUDO_DEFAULT, "d2 I2 r201 i2");
  run(ACCRAND_RNG_QUASI_DEFAULT, "i100");
  for (const auto type : {ACCRAND_RNG_QUASI_SOBOL32, ACCRAND_RNG_QUASI_SOBOL64}) {
    run(type,
        "n5 o0 N5 i9 I9 s1 r101 r201 d0 d20001 d3 u4 n4 i4 I4 u30000 U30003 n9 N9 l9 L9 u0 g0 U3 "
        "d20000 o123456789012345 i60000 I60000 u20000 U40000 n20000 N20000");
    // The ends of each width's sequence, and its greatest coordinates.
    run(type, "d2 o4294967290 U24 o18446744073709551610 U24 d1 o2863311530 u1 o2863311530 N2 "
              "o12297829382473034410 U1 o12297829382473034410 n2 o12297829382473034410 N2");
  }
  directions(accrandGetDirectionVectors32);
  directions(accrandGetDirectionVectors64);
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
  sobol();
}
