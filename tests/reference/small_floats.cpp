// The types of 8, 6 and 4 bits. Conversions to them see every half, every bfloat16, and the numbers
// just beside those, which takes in each midpoint between neighbours. Those from them see every
// code.
#include <acc/fp4.h>

#include <cmath>
#include <vector>

#include "transcript.h"

namespace {

template <class Target, class Source> Target view(Source source) {
  Target target;
  std::memcpy(static_cast<void *>(&target), &source, sizeof target);
  return target;
}

template <class Scalar> std::vector<Scalar> all_values() {
  std::vector<Scalar> values;
  values.reserve(0x10000);
  for (unsigned bits = 0; bits < 0x10000; ++bits)
    values.push_back(view<Scalar>(static_cast<unsigned short>(bits)));
  return values;
}

template <class Real> std::vector<Real> hard_reals() {
  std::vector<Real> reals = {Real(1e-44), Real(3.4e38), Real(1e-320), Real(-1e300)};
  for (const accBfloat16 value : all_values<accBfloat16>()) {
    const Real real = float(value);
    reals.insert(reals.end(),
                 {real, std::nextafter(real, Real(0)), std::nextafter(real, real * 2)});
  }
  return reals;
}

template <class Integer> std::vector<Integer> hard_integers() {
  std::vector<Integer> integers;
  for (int shift = 0; shift < 64; shift++)
    for (unsigned long long top = 0; top < 40; top++)
      for (const int nudge : {-1, 0, 1})
        integers.insert(integers.end(),
                        {Integer((top << shift) + nudge), Integer(0 - (top << shift) + nudge)});
  return integers;
}

template <class Pair, class Scalar> std::vector<Pair> pairs_of(const std::vector<Scalar> &values) {
  std::vector<Pair> pairs;
  for (size_t i = 0; i < values.size(); i += 7)
    pairs.push_back({values[i], values[scrambled(i) % values.size()]});
  return pairs;
}

// Which NaN a conversion gives to float or double is not specified.
template <class Value> Value canonical(const Value &x) { return x; }
float canonical(float x) { return std::isnan(x) ? NAN : x; }
double canonical(double x) { return std::isnan(x) ? NAN : x; }
float2 canonical(float2 a) { return make_float2(canonical(a.x), canonical(a.y)); }

template <class Inputs, class Function>
void each(const std::string &label, const Inputs &inputs, Function function) {
  Digest digest(label);
  for (const auto &input : inputs) digest.add(canonical(function(input)));
}

#define EACH(inputs, ...)                                                                          \
  each(name + " " #inputs ": " #__VA_ARGS__, inputs, [&](const auto &x) { return __VA_ARGS__; })

// NOLINTBEGIN(bugprone-throwing-static-initialization): that would fail the test, as it should
const auto halves = all_values<half>();
const auto bfloats = all_values<accBfloat16>();
const auto floats = hard_reals<float>();
const auto doubles = hard_reals<double>();
const auto half_pairs = pairs_of<half2>(halves);
const auto bfloat_pairs = pairs_of<accBfloat162>(bfloats);
const auto float_pairs = pairs_of<float2>(floats);
const auto double_pairs = pairs_of<double2>(doubles);
// NOLINTEND(bugprone-throwing-static-initialization)

template <class Small> std::vector<Small> codes_of(int bits) {
  std::vector<Small> codes(1U << bits);
  for (size_t i = 0; i < codes.size(); i++) codes[i].__x = static_cast<decltype(Small::__x)>(i);
  return codes;
}

template <class One, class Two, class Four> void types(const std::string &name, int bits) {
  std::printf("%s: %zu %zu %zu %zu %zu\n", name.c_str(), sizeof(One), sizeof(Two), alignof(Two),
              sizeof(Four), alignof(Four));
  EACH(halves, One(x)), EACH(bfloats, One(x)), EACH(floats, One(x)), EACH(doubles, One(x));
  EACH(hard_integers<short>(), One(x)), EACH(hard_integers<int>(), One(x));
  EACH(hard_integers<unsigned>(), One(x)), EACH(hard_integers<long long>(), One(x));
  EACH(hard_integers<unsigned long>(), One(x));
  const auto codes = codes_of<One>(bits);
  EACH(codes, float(x)), EACH(codes, double(x)), EACH(codes, half(x)), EACH(codes, accBfloat16(x));
  EACH(codes, bool(x)), EACH(codes, char(x)), EACH(codes, static_cast<unsigned char>(x));
  EACH(codes, short(x)), EACH(codes, int(x)), EACH(codes, unsigned(x)), EACH(codes, long(x));
  EACH(codes, static_cast<unsigned long long>(x));

  EACH(half_pairs, Two(x)), EACH(bfloat_pairs, Two(x)), EACH(float_pairs, Two(x));
  EACH(double_pairs, Two(x)), EACH(float_pairs, float2(Two(x))), EACH(float_pairs, half2(Two(x)));
  EACH(half_pairs, Four(x, __lowhigh2highlow(x))),
      EACH(bfloat_pairs, Four(x, __lowhigh2highlow(x)));
  EACH(float_pairs, Four(make_float4(x.x, 1, x.y, -2)));
  EACH(double_pairs, Four(make_double4_32a(x.x, 1, -2, x.y)));
  EACH(float_pairs, float4(Four(make_float4(1, 2, x.x, x.y))).w);
}

#define FROM_EACH_TYPE(word, ...)                                                                  \
  EACH(halves, accCvt_halfraw_to_##word(x, __VA_ARGS__));                                          \
  EACH(bfloats, accCvt_bfloat16raw_to_##word(x, __VA_ARGS__));                                     \
  EACH(floats, accCvt_float_to_##word(x, __VA_ARGS__));                                            \
  EACH(doubles, accCvt_double_to_##word(x, __VA_ARGS__));                                          \
  EACH(half_pairs, accCvt_halfraw2_to_##word##x2(x, __VA_ARGS__));                                 \
  EACH(bfloat_pairs, accCvt_bfloat16raw2_to_##word##x2(x, __VA_ARGS__));                           \
  EACH(float_pairs, accCvt_float2_to_##word##x2(x, __VA_ARGS__));                                  \
  EACH(double_pairs, accCvt_double2_to_##word##x2(x, __VA_ARGS__));                                \
  EACH(bytes, accCvt_##word##_to_halfraw(x.__x, format));                                          \
  EACH(shorts, accCvt_##word##x2_to_halfraw2(x.__x, format))

void bits() {
  const auto bytes = codes_of<accFp8_e4m3>(8);
  const auto shorts = codes_of<accFp8x2_e4m3>(16);
  for (const accSaturation_t saturation : {ACC_NOSAT, ACC_SATFINITE}) {
    for (const accFp8_interpretation_t format : {ACC_E4M3, ACC_E5M2}) {
      const std::string name = std::to_string(saturation) + std::to_string(format);
      FROM_EACH_TYPE(fp8, saturation, format);
    }
    for (const accRoundMode rounding : {accRoundZero, accRoundPosInf}) {
      const std::string name = std::to_string(saturation) + std::to_string(rounding);
      EACH(bfloats, accCvt_bfloat16raw_to_e8m0(x, saturation, rounding));
      EACH(floats, accCvt_float_to_e8m0(x, saturation, rounding));
      EACH(doubles, accCvt_double_to_e8m0(x, saturation, rounding));
      EACH(bfloat_pairs, accCvt_bfloat162raw_to_e8m0x2(x, saturation, rounding));
      EACH(float_pairs, accCvt_float2_to_e8m0x2(x, saturation, rounding));
      EACH(double_pairs, accCvt_double2_to_e8m0x2(x, saturation, rounding));
      EACH(shorts, accCvt_e8m0x2_to_bf162raw(x.__x));
    }
  }
  for (const accRoundMode rounding : {accRoundNearest, accRoundZero}) {
    for (const accFp6_interpretation_t format : {ACC_E2M3, ACC_E3M2}) {
      const std::string name = std::to_string(rounding) + std::to_string(format);
      FROM_EACH_TYPE(fp6, format, rounding);
    }
    const std::string name = std::to_string(rounding);
    const accFp4_interpretation_t format = ACC_E2M1;
    FROM_EACH_TYPE(fp4, format, rounding);
  }
}

} // namespace

int main() {
  types<accFp8_e4m3, accFp8x2_e4m3, accFp8x4_e4m3>("e4m3", 8);
  types<accFp8_e5m2, accFp8x2_e5m2, accFp8x4_e5m2>("e5m2", 8);
  types<accFp8_e8m0, accFp8x2_e8m0, accFp8x4_e8m0>("e8m0", 8);
  types<accFp6_e2m3, accFp6x2_e2m3, accFp6x4_e2m3>("e2m3", 6);
  types<accFp6_e3m2, accFp6x2_e3m2, accFp6x4_e3m2>("e3m2", 6);
  types<accFp4_e2m1, accFp4x2_e2m1, accFp4x4_e2m1>("e2m1", 4);
  bits();
}
