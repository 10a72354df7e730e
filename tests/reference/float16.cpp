// half and bfloat16. Functions of one such value see all 65536 of them. Functions of two see each
// with several partners. Conversions see each value, each midpoint between neighbours, and the
// numbers just beside those.
#include <acc/bfloat16.h>

#include <cmath>
#include <type_traits>
#include <vector>

#include "transcript.h"

namespace {

template <class Target, class Source> Target view(Source source) {
  Target target;
  std::memcpy(static_cast<void *>(&target), &source, sizeof target);
  return target;
}

template <class Scalar> Scalar from_bits(unsigned long long bits) {
  return view<Scalar>(static_cast<unsigned short>(bits));
}

// Which NaN an operation gives is not specified.
template <class Value> Value canonical(const Value &x) { return x; }
float canonical(float x) { return std::isnan(x) ? NAN : x; }
float canonical(half x) { return canonical(__half2float(x)); }
float canonical(accBfloat16 x) { return canonical(__bfloat162float(x)); }
float2 canonical(const half2 &a) { return make_float2(canonical(a.x), canonical(a.y)); }
float2 canonical(const accBfloat162 &a) { return make_float2(canonical(a.x), canonical(a.y)); }

template <class Scalar, class Real> std::vector<Real> hard_reals() {
  std::vector<Real> reals = {Real(1e-44), Real(-1e38), Real(3.4e38), Real(1e-320), Real(1e300)};
  for (unsigned int bits = 0; bits < 0x10000; ++bits) {
    const double x = float(from_bits<Scalar>(bits)), next = float(from_bits<Scalar>(bits + 1));
    const double step = std::isinf(next) ? x - float(from_bits<Scalar>(bits - 1)) : next - x;
    for (const Real real : {Real(x), Real(x + step / 2)})
      reals.insert(reals.end(),
                   {real, std::nextafter(real, Real(0)), std::nextafter(real, real * 2)});
  }
  return reals;
}

std::vector<unsigned long long> hard_integers() {
  std::vector<unsigned long long> integers;
  for (int shift = 0; shift < 64; shift += 3)
    for (unsigned long long top = 0; top < 4200; top += shift < 9 ? 1 : 7)
      for (const int nudge : {-1, 0, 1})
        integers.insert(integers.end(), {(top << shift) + nudge, 0 - (top << shift) + nudge});
  return integers;
}

template <class Inputs, class Function>
void each(const std::string &label, const Inputs &inputs, Function function) {
  Digest digest(label);
  for (auto input : inputs) digest.add(canonical(function(input)));
}

template <class Scalar> std::vector<Scalar> all_values() {
  std::vector<Scalar> values(0x10000);
  for (unsigned int bits = 0; bits < 0x10000; ++bits) values[bits] = from_bits<Scalar>(bits);
  return values;
}

template <class Pair> std::vector<Pair> hard_pairs() {
  using Scalar = decltype(Pair::x);
  std::vector<Pair> pairs;
  for (unsigned int a = 0; a < 0x10000; ++a)
    for (const unsigned long long b :
         {scrambled(a), a + scrambled(a) % 0x800, a ^ 0x8000ULL, 0ULL + a})
      pairs.emplace_back(from_bits<Scalar>(a), from_bits<Scalar>(b));
  return pairs;
}

#define EACH(inputs, expression)                                                                   \
  each(name + " " #expression, inputs, [](auto &x) { return expression; })

template <class Scalar, class Pair> void operations(const std::string &name) {
  const auto values = all_values<Scalar>();
  EACH(values, float(x)), EACH(values, bool(x)), EACH(values, (signed char)(x));
  EACH(values, (unsigned char)(x)), EACH(values, short(x)), EACH(values, (unsigned short)(x));
  EACH(values, int(x)), EACH(values, unsigned(x)), EACH(values, long(x));
  EACH(values, (unsigned long long)(x)), EACH(values, half(x)), EACH(values, accBfloat16(x));
  EACH(values, -x), EACH(values, __habs(x)), EACH(values, __hisinf(x)), EACH(values, __hisnan(x));
  EACH(values, ++x), EACH(values, x++), EACH(values, (x++, x));
  EACH(values, --x), EACH(values, x--), EACH(values, (x--, x));

  const auto pairs = hard_pairs<Pair>();
  EACH(pairs, x.x + x.y), EACH(pairs, x.x - x.y), EACH(pairs, x.x * x.y), EACH(pairs, x.x / x.y);
  EACH(pairs, __hadd_sat(x.x, x.y)), EACH(pairs, __hmul_sat(x.x, x.y));
  EACH(pairs, __hmin(x.x, x.y)), EACH(pairs, __hmax(x.x, x.y)),
      // The host side of bfloat16 does not put +0 above -0 here, though its documentation says so.
      EACH(pairs, __hmax_nan(__habs(x.x), x.y));
  EACH(pairs, x.x == x.y), EACH(pairs, x.x != x.y), EACH(pairs, x.x < x.y), EACH(pairs, x.x >= x.y);
  EACH(pairs, __hne(x.x, x.y)), EACH(pairs, __hequ(x.x, x.y)), EACH(pairs, __hgtu(x.x, x.y));
  EACH(pairs, x - __lowhigh2highlow(x)), EACH(pairs, x / Pair(x.y, x.y));
  EACH(pairs, ++x), EACH(pairs, (x++, x)), EACH(pairs, --x), EACH(pairs, (x--, x));
  EACH(pairs, x != Pair(x.y, x.y)), EACH(pairs, x <= Pair(x.y, x.y)), EACH(pairs, __hisnan2(x));
  EACH(pairs, __hle2(x, Pair(x.y, x.x))), EACH(pairs, __hltu2_mask(x, Pair(x.y, x.x)));

  static_assert(sizeof(Scalar) == 2 && sizeof(Pair) == 4 && alignof(Pair) == 4);
  static_assert(std::is_convertible_v<long, Scalar> && std::is_convertible_v<Scalar, double>);
  static_assert(!std::is_convertible_v<Scalar, Pair> && !std::is_convertible_v<float2, Pair>);
  static_assert(std::is_trivial_v<Scalar>);
}

#define MODES(inputs, function)                                                                    \
  EACH(inputs, function##_rn(x)), EACH(inputs, function##_rz(x)), EACH(inputs, function##_ru(x)),  \
      EACH(inputs, function##_rd(x))

// CUDA converts integers to bfloat16 on the host only to nearest.
#define NEAREST(inputs, function) EACH(inputs, function##_rn(x))

#define CONVERSIONS(Scalar, word, SOME)                                                            \
  MODES((hard_reals<Scalar, float>()), __float2##word),                                            \
      EACH((hard_reals<Scalar, double>()), __double2##word(x)), SOME(integers, __short2##word),    \
      SOME(integers, __ushort2##word), SOME(integers, __int2##word),                               \
      SOME(integers, __uint2##word), SOME(integers, __ll2##word), SOME(integers, __ull2##word)

} // namespace

int main() {
  operations<half, half2>("half");
  operations<accBfloat16, accBfloat162>("bfloat16");
  static_assert(!std::is_convertible_v<half, accBfloat16>);

  const std::string name = "convert";
  const auto integers = hard_integers();
  CONVERSIONS(half, half, MODES);
  CONVERSIONS(accBfloat16, bfloat16, NEAREST);
}
