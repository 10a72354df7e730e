// Integer arithmetic, and the carry flag.
#ifndef ACC_CPU_COMPILED_PTX_INTEGERS_H
#define ACC_CPU_COMPILED_PTX_INTEGERS_H

#include <acc/cpu/compiled/ptx/step.h>

namespace accDetail::ptx {

// As on a GPU, a - b is a + ~b + 1, so the flag is 0 after a borrow. That shows only where a chain
// mixes sums and differences.
inline void add_with_carry(const Step &step, Bits a, Bits b, Bits carry) {
  const Bits mask = low_bits(step.width());
  const Wide sum = Wide{a & mask} + (b & mask) + (carry & 1);
  step.out[0] = static_cast<Bits>(sum);
  step.out[1] = static_cast<Bits>(sum >> step.width());
}

// Only s32 saturates.
inline void add_or_subtract(const Step &step, Bits a, Bits b, bool subtracts = false) {
  const Wide left = static_cast<int>(a), right = static_cast<int>(b);
  if (step.has(accPtx_cc))
    add_with_carry(step, a, subtracts ? ~b : b, subtracts);
  else if (step.has(accPtx_sat))
    step.out[0] = saturated(subtracts ? left - right : left + right, 32, true);
  else
    step.out[0] = subtracts ? a - b : a + b;
}

inline Bits product(const Step &step) {
  const Bits low = step.bits(0) * step.bits(1);
  if (!step.has(accPtx_hi)) return low;
  if (step.width() < 64) return low >> step.width();
  const auto a = static_cast<__uint128_t>(step.integer(0));
  return static_cast<Bits>(a * static_cast<__uint128_t>(step.integer(1)) >> 64);
}

inline Bits product_of_24_bits(const Step &step) {
  const bool has_sign = is_signed(step.type());
  const Bits all = extended(step.in[0], 24, has_sign) * extended(step.in[1], 24, has_sign);
  return step.has(accPtx_hi) ? all >> 16 : all;
}

inline bool is_less(const Step &step, Bits a, Bits b) {
  return is_signed(step.type()) ? static_cast<long long>(a) < static_cast<long long>(b) : a < b;
}

ACC_INSTRUCTION_(add) { add_or_subtract(step, step.in[0], step.in[1]); }
ACC_INSTRUCTION_(sub) { add_or_subtract(step, step.in[0], step.in[1], true); }
ACC_INSTRUCTION_(addc) { add_with_carry(step, step.in[0], step.in[1], step.in[2]); }
ACC_INSTRUCTION_(subc) { add_with_carry(step, step.in[0], ~step.in[1], step.in[2]); }
ACC_INSTRUCTION_(mul) { step.out[0] = product(step); }
ACC_INSTRUCTION_(mad) { add_or_subtract(step, product(step), step.in[2]); }
ACC_INSTRUCTION_(madc) { add_with_carry(step, product(step), step.in[2], step.in[3]); }
ACC_INSTRUCTION_(mul24) { step.out[0] = product_of_24_bits(step); }
ACC_INSTRUCTION_(mad24) { add_or_subtract(step, product_of_24_bits(step), step.in[2]); }

ACC_INSTRUCTION_(sad) {
  const Bits a = step.bits(0), b = step.bits(1);
  step.out[0] = step.in[2] + (is_less(step, a, b) ? b - a : a - b);
}

// As all device code does, these divide by zero without a trap.
ACC_INSTRUCTION_(div) {
  const long long a = step.bits(0), b = step.bits(1);
  step.out[0] = is_signed(step.type()) ? a / b : step.bits(0) / step.bits(1);
}

ACC_INSTRUCTION_(rem) {
  const long long a = step.bits(0), b = step.bits(1);
  step.out[0] = is_signed(step.type()) ? a % b : step.bits(0) % step.bits(1);
}

ACC_INSTRUCTION_(neg) { step.out[0] = -step.in[0]; }
ACC_INSTRUCTION_(abs) { step.out[0] = is_less(step, step.bits(0), 0) ? -step.in[0] : step.in[0]; }

ACC_INSTRUCTION_(min) {
  step.out[0] = is_less(step, step.bits(0), step.bits(1)) ? step.in[0] : step.in[1];
}

ACC_INSTRUCTION_(max) {
  step.out[0] = is_less(step, step.bits(0), step.bits(1)) ? step.in[1] : step.in[0];
}

// `count` fields of the first input, times as many bytes of the second from `first` on.
inline void dot_product(const Step &step, unsigned count, unsigned first) {
  Bits sum = step.in[2];
  for (unsigned i = 0; i < count; i++)
    sum += field_of(step.in[0], i, 32 / count, is_signed(step.type(0))) *
           field_of(step.in[1], first + i, 8, is_signed(step.type(1)));
  step.out[0] = sum;
}

ACC_INSTRUCTION_(dp4a) { dot_product(step, 4, 0); }
ACC_INSTRUCTION_(dp2a) { dot_product(step, 2, step.has(accPtx_hi) ? 2 : 0); }

} // namespace accDetail::ptx

#endif
