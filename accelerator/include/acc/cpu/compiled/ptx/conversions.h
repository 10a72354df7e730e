// The forms of cvt. The first type is the result's.
#ifndef ACC_CPU_COMPILED_PTX_CONVERSIONS_H
#define ACC_CPU_COMPILED_PTX_CONVERSIONS_H

#include <acc/cpu/compiled/ptx/formats.h>

namespace accDetail::ptx {

inline double whole_of(const Step &step, double x) {
  return with_rounding(step, [&](auto mode) { return round_to_whole<mode.value>(x); });
}

// Clamps. A NaN becomes 0, or only the top bit when either type has 64 bits.
inline Bits real_to_integer(const Step &step, double x) {
  const unsigned width = step.width();
  const bool has_sign = is_signed(step.type());
  if (x != x) return width == 64 || step.type(1) == accPtx_f64 ? 1ULL << (width - 1) : 0;
  x = whole_of(step, x);
  return saturated(has_sign ? Wide{static_cast<long long>(x)} : Wide{static_cast<Bits>(x)}, width,
                   has_sign);
}

template <class Source_> inline Bits to_real(const Step &step, Source_ x, accPtxType type) {
  Bits bits = with_rounding(step, [&](auto mode) -> Bits {
    if (type == accPtx_f16) return Half::encode<mode.value>(x);
    if (type == accPtx_bf16) return Bfloat::encode<mode.value>(x);
    if (type == accPtx_f32) return bits_of(round_to_real<float, mode.value>(x));
    return bits_of(round_to_real<double, mode.value>(x));
  });
  if (type == accPtx_f32) bits = flushed(step, bits, type);
  if (step.has(accPtx_satfinite) && (bits & ~sign_bit_of(type)) == infinity_of(type)) bits--;
  return limited(step, bits, type);
}

inline Bits to_element(const Step &step, float x) {
  const accPtxType type = element_of(step.type());
  if (width_of(type) > 8) return to_real(step, x, type);
  if (x != x) return 0x7f;
  if (step.has(accPtx_relu) && x <= 0) return 0;
  return type == accPtx_e4m3 ? E4M3::encode(x) : E5M2::encode(x);
}

inline Bits from_integer(const Step &step) {
  const accPtxType to = step.type(0), from = step.type(1);
  const Bits bits = extended(step.in[0], from);
  if (is_real(to))
    return is_signed(from) ? to_real(step, static_cast<long long>(bits), to)
                           : to_real(step, bits, to);
  return step.has(accPtx_sat) ? saturated(integer_of(bits, from), width_of(to), is_signed(to))
                              : bits;
}

inline Bits from_real(const Step &step) {
  const accPtxType to = step.type(0), from = step.type(1);
  const Bits bits = from == accPtx_f32 ? real_input(step, 0, from, 0) : step.in[0];
  const double x = double_of(bits, from);
  if (!is_real(to)) return real_to_integer(step, x);
  if (step.has(accPtx_rni) || step.has(accPtx_rzi) || step.has(accPtx_rmi) || step.has(accPtx_rpi))
    return to_real(step, whole_of(step, x), to);
  return from == accPtx_f64 ? to_real(step, x, to) : to_real(step, single_of(bits, from), to);
}

// The destination may be wider than the type.
ACC_INSTRUCTION_(cvt) {
  step.out[0] = extended(is_real(step.type(1)) ? from_real(step) : from_integer(step), step.type());
}

// The first input goes to the high lane.
ACC_INSTRUCTION_(cvt_pair) {
  step.out[0] = to_element(step, single_of(step.in[0], accPtx_f32)) << step.width() / 2 |
                to_element(step, single_of(step.in[1], accPtx_f32));
}

ACC_INSTRUCTION_(cvt_packed) {
  const accPtxType from = element_of(step.type(1));
  step.out[0] = to_element(step, single_of(step.in[0] >> width_of(from), from))
                    << step.width() / 2 |
                to_element(step, single_of(step.in[0], from));
}

ACC_INSTRUCTION_(cvt_tf32) {
  constexpr unsigned unit = 1 << 13, infinity = 0x7f800000;
  const unsigned sign = step.word(0) & 1U << 31, size = step.word(0) ^ sign;
  const unsigned bias = step.has(accPtx_rna)  ? unit / 2
                        : step.has(accPtx_rz) ? 0
                                              : unit / 2 - 1 + size / unit % 2;
  unsigned result = (size + bias) & -unit;
  if (step.has(accPtx_satfinite) && result == infinity) result -= unit;
  step.out[0] = size > infinity ? 0x7fffffff & -unit : limited(step, sign | result, accPtx_f32);
}

// Saturates two inputs and packs them. Any bits of the result above those come from the low bits of
// a third input.
ACC_INSTRUCTION_(cvt_pack) {
  const unsigned width = step.width();
  Bits packed = step.in[2];
  for (unsigned i = 0; i < 2; i++)
    packed =
        packed << width |
        (saturated(static_cast<int>(step.in[i]), width, is_signed(step.type())) & low_bits(width));
  step.out[0] = packed;
}

} // namespace accDetail::ptx

#endif
