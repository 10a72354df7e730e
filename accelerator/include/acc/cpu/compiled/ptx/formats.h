// Numbers of the floating-point types, in and out of registers.
#ifndef ACC_CPU_COMPILED_PTX_FORMATS_H
#define ACC_CPU_COMPILED_PTX_FORMATS_H

#include <acc/cpu/compiled/ptx/step.h>
#include <acc/neutral/float16/format.h>
#include <acc/neutral/small_floats/format.h>

namespace accDetail::ptx {

using Half = Float16Format<10>;
using Bfloat = Float16Format<7>;

inline accPtxType element_of(accPtxType type) {
  if (type == accPtx_f16x2) return accPtx_f16;
  if (type == accPtx_bf16x2) return accPtx_bf16;
  if (type == accPtx_e4m3x2) return accPtx_e4m3;
  return type == accPtx_e5m2x2 ? accPtx_e5m2 : type;
}

inline unsigned lanes_of(accPtxType type) { return element_of(type) == type ? 1 : 2; }
inline Bits sign_bit_of(accPtxType type) { return 1ULL << (width_of(type) - 1); }

inline Bits infinity_of(accPtxType type) {
  if (type == accPtx_f16) return Half::infinity_bits;
  if (type == accPtx_bf16) return Bfloat::infinity_bits;
  return type == accPtx_f64 ? 0x7ffULL << 52 : 0x7f800000;
}

// The bits of 1.0, whose exponent has every bit set but the highest.
inline Bits one_of(accPtxType type) { return infinity_of(type) >> 1 & infinity_of(type); }

// For any type but f64.
inline float single_of(Bits bits, accPtxType type) {
  if (type == accPtx_f16) return Half::decode(static_cast<unsigned short>(bits));
  if (type == accPtx_bf16) return Bfloat::decode(static_cast<unsigned short>(bits));
  if (type == accPtx_e4m3) return E4M3::decode(bits & 255);
  if (type == accPtx_e5m2) return E5M2::decode(bits & 255);
  return same_bits<float>(static_cast<unsigned>(type == accPtx_tf32 ? bits & ~0x1fffULL : bits));
}

inline double double_of(Bits bits, accPtxType type) {
  return type == accPtx_f64 ? same_bits<double>(bits) : single_of(bits, type);
}

// A GPU has one NaN of single precision.
inline Bits bits_of(float x) { return x == x ? same_bits<unsigned>(x) : 0x7fffffffU; }
inline Bits bits_of(double x) { return same_bits<Bits>(x); }

// With .ftz, a subnormal number becomes a zero of its sign.
inline Bits flushed(const Step &step, Bits bits, accPtxType type) {
  return step.has(accPtx_ftz) && !(bits & infinity_of(type)) ? bits & sign_bit_of(type) : bits;
}

// Lane `lane` of an input of this type.
inline Bits real_input(const Step &step, unsigned index, accPtxType type, unsigned lane) {
  const accPtxType element = element_of(type);
  return flushed(step, field_of(step.in[index], lane, width_of(element), false), element);
}

// Applies .sat and .relu to a result. Positive numbers are in the order of their bits.
inline Bits limited(const Step &step, Bits bits, accPtxType type) {
  const Bits sign = sign_bit_of(type), infinity = infinity_of(type);
  const Bits one = one_of(type);
  const bool is_nan = (bits & (sign - 1)) > infinity;
  if (step.has(accPtx_sat)) return is_nan || bits & sign ? 0 : bits > one ? one : bits;
  return step.has(accPtx_relu) && !is_nan && bits & sign ? 0 : bits;
}

template <Rounding mode> struct Mode {
  static constexpr Rounding value = mode;
};

// Calls `compute` with the Mode that the instruction has.
template <class Compute_> inline auto with_rounding(const Step &step, Compute_ compute) {
  if (step.has(accPtx_rz) || step.has(accPtx_rzi)) return compute(Mode<Rounding::rz>{});
  if (step.has(accPtx_rm) || step.has(accPtx_rmi)) return compute(Mode<Rounding::rd>{});
  if (step.has(accPtx_rp) || step.has(accPtx_rpi)) return compute(Mode<Rounding::ru>{});
  return compute(Mode<Rounding::rn>{});
}

} // namespace accDetail::ptx

#endif
