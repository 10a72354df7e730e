// What reference programs print. A line is either exact, usually with a digest of many results, or
// `label ~ numbers`, which need only agree to float's rounding (with `~~`, to double's).
#pragma once

#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <string>

// Collects results, and prints their digest when it goes out of scope.
class Digest {
public:
  explicit Digest(std::string name) : label(std::move(name)) {}
  Digest(const Digest &) = delete;
  ~Digest() { std::printf("%s: %016llx\n", label.c_str(), hash); }

  template <class Value> void add(const Value &value) {
    static_assert(sizeof value <= 8);
    unsigned long long bits = 0;
    std::memcpy(&bits, static_cast<const void *>(&value), sizeof value);
    hash = (hash ^ bits) * 0x9e3779b97f4a7c15 + 1;
    hash ^= hash >> 29;
  }

private:
  std::string label;
  unsigned long long hash = 0;
};

template <class Real>
void print_near(const std::string &label, std::initializer_list<Real> values) {
  std::printf("%s %s", label.c_str(), sizeof(Real) == 4 ? "~" : "~~");
  for (const Real value : values) std::printf(" %.*g", sizeof(Real) == 4 ? 7 : 16, value);
  std::printf("\n");
}

// Well-mixed bits that depend only on the argument (the SplitMix64 finalizer).
inline unsigned long long scrambled(unsigned long long x) {
  x = (x + 1) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}
