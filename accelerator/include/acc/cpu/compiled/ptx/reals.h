// Floating-point arithmetic. An approximate instruction gives a result within its documented error.
#ifndef ACC_CPU_COMPILED_PTX_REALS_H
#define ACC_CPU_COMPILED_PTX_REALS_H

#include <acc/cpu/compiled/ptx/formats.h>

namespace accDetail::ptx {

// `compute(a, b, c, type)` gives one lane's bits from those of the inputs.
template <class Compute_> inline void each_lane(const Step &step, Compute_ compute) {
  const accPtxType type = step.type(), element = element_of(type);
  const auto lane_of = [&](unsigned lane) {
    const Bits bits = compute(real_input(step, 0, type, lane), real_input(step, 1, type, lane),
                              real_input(step, 2, type, lane), element);
    return limited(step, flushed(step, bits, element), element);
  };
  step.out[0] = lanes_of(type) == 1 ? lane_of(0) : lane_of(0) | lane_of(1) << 16;
}

inline Bits nearest(float x, accPtxType type) {
  return type == accPtx_f16    ? Half::nearest(x)
         : type == accPtx_bf16 ? Bfloat::nearest(x)
                               : bits_of(x);
}

// `operation` takes three floats or three doubles.
template <class Operation_> inline void arithmetic(const Step &step, Operation_ operation) {
  const auto compute = [&](auto a, auto b, auto c) {
    return with_rounding(step, [&](auto mode) { return rounded<mode.value>(operation, a, b, c); });
  };
  each_lane(step, [&](Bits a, Bits b, Bits c, accPtxType type) {
    if (type == accPtx_f64)
      return bits_of(compute(same_bits<double>(a), same_bits<double>(b), same_bits<double>(c)));
    return nearest(compute(single_of(a, type), single_of(b, type), single_of(c, type)), type);
  });
}

template <class Function_> inline void approximation(const Step &step, Function_ function) {
  each_lane(step, [&](Bits a, Bits, Bits, accPtxType type) {
    return nearest(function(single_of(a, type)), type);
  });
}

// With .approx.ftz, a double has only its high word, before and after.
inline bool has_only_high_word(const Step &step) {
  return step.type() == accPtx_f64 && step.has(accPtx_approx) && step.has(accPtx_ftz);
}

template <class Function_> inline void on_high_word(const Step &step, Function_ function) {
  each_lane(step, [&](Bits a, Bits, Bits, accPtxType) {
    const double result = function(same_bits<double>(a >> 32 << 32));
    return (result == result ? bits_of(result) >> 32 : 0x7fffffff) << 32;
  });
}

ACC_INSTRUCTION_(real_add) {
  arithmetic(step, [](auto a, auto b, auto) { return a + b; });
}

ACC_INSTRUCTION_(real_sub) {
  arithmetic(step, [](auto a, auto b, auto) { return a - b; });
}

ACC_INSTRUCTION_(real_mul) {
  arithmetic(step, [](auto a, auto b, auto) { return a * b; });
}

ACC_INSTRUCTION_(real_div) {
  if (!step.has(accPtx_approx)) return arithmetic(step, [](auto a, auto b, auto) { return a / b; });
  each_lane(step, [](Bits a, Bits b, Bits, accPtxType type) {
    return bits_of(__fdividef(single_of(a, type), single_of(b, type)));
  });
}

ACC_INSTRUCTION_(fma) {
  if (width_of(element_of(step.type())) > 16)
    return arithmetic(step, [](auto a, auto b, auto c) { return fma_of(a, b, c); });
  each_lane(step, [](Bits a, Bits b, Bits c, accPtxType type) -> Bits {
    const float x = single_of(a, type), y = single_of(b, type), z = single_of(c, type);
    return type == accPtx_f16 ? Half::fused(x, y, z) : Bfloat::fused(x, y, z);
  });
}

ACC_INSTRUCTION_(rcp) {
  if (has_only_high_word(step)) return on_high_word(step, [](double x) { return 1 / x; });
  arithmetic(step, [](auto a, auto, auto) { return 1 / a; });
}

ACC_INSTRUCTION_(sqrt) {
  arithmetic(step, [](auto a, auto b, auto c) { return root_of(a, b, c); });
}

ACC_INSTRUCTION_(rsqrt) {
  const auto function = [](double x) { return 1 / __builtin_sqrt(x); };
  if (has_only_high_word(step)) return on_high_word(step, function);
  if (step.type() == accPtx_f32) return approximation(step, function);
  step.out[0] = bits_of(function(same_bits<double>(step.in[0])));
}

#define ACC_APPROXIMATION_(name, function)                                                         \
  ACC_INSTRUCTION_(name) {                                                                         \
    approximation(step, [](float x) { return function(x); });                                      \
  }
ACC_APPROXIMATION_(sin, __builtin_sinf)
ACC_APPROXIMATION_(cos, __builtin_cosf)
ACC_APPROXIMATION_(lg2, __builtin_log2f)
ACC_APPROXIMATION_(ex2, __builtin_exp2f)
ACC_APPROXIMATION_(tanh, __builtin_tanhf)
#undef ACC_APPROXIMATION_

ACC_INSTRUCTION_(real_abs) {
  each_lane(step, [](Bits a, Bits, Bits, accPtxType type) { return a & ~sign_bit_of(type); });
}

ACC_INSTRUCTION_(real_neg) {
  each_lane(step, [](Bits a, Bits, Bits, accPtxType type) { return a ^ sign_bit_of(type); });
}

// The sign is the first input's.
ACC_INSTRUCTION_(copysign) {
  const Bits sign = sign_bit_of(step.type());
  step.out[0] = (step.in[0] & sign) | (step.in[1] & ~sign);
}

// -0 is below +0. A NaN counts only if both are, or with .NaN.
inline void extreme(const Step &step, bool greatest) {
  each_lane(step, [&](Bits a, Bits b, Bits, accPtxType type) {
    const Bits sign = sign_bit_of(type), size = sign - 1;
    const Bits new_sign = step.has(accPtx_xorsign) ? (a ^ b) & sign : 0;
    if (step.has(accPtx_xorsign)) a &= size, b &= size;
    const bool a_is_nan = (a & size) > infinity_of(type), b_is_nan = (b & size) > infinity_of(type);
    if (step.has(accPtx_NaN) ? a_is_nan || b_is_nan : a_is_nan && b_is_nan) return size;
    const bool a_is_greater = (a | b) & sign ? a < b : a > b;
    return new_sign | (b_is_nan || (!a_is_nan && a_is_greater == greatest) ? a : b);
  });
}

ACC_INSTRUCTION_(real_min) { extreme(step, false); }
ACC_INSTRUCTION_(real_max) { extreme(step, true); }

// Zero counts as normal.
ACC_INSTRUCTION_(testp) {
  const Bits size = step.in[0] & (sign_bit_of(step.type()) - 1),
             infinity = infinity_of(step.type());
  const bool is_subnormal = size && !(size & infinity);
  step.out[0] = step.has(accPtx_finite)       ? size < infinity
                : step.has(accPtx_infinite)   ? size == infinity
                : step.has(accPtx_number)     ? size <= infinity
                : step.has(accPtx_notanumber) ? size > infinity
                : step.has(accPtx_normal)     ? size < infinity && !is_subnormal
                                              : is_subnormal;
}

} // namespace accDetail::ptx

#endif
