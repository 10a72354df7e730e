// Logic, shifts, bit fields and moves. As in all device code, a shift may be by any count.
#ifndef ACC_CPU_COMPILED_PTX_BITS_H
#define ACC_CPU_COMPILED_PTX_BITS_H

#include <acc/cpu/compiled/ptx/step.h>

namespace accDetail::ptx {

ACC_INSTRUCTION_(and) { step.out[0] = step.in[0] & step.in[1]; }
ACC_INSTRUCTION_(or) { step.out[0] = step.in[0] | step.in[1]; }
ACC_INSTRUCTION_(xor) { step.out[0] = step.in[0] ^ step.in[1]; }
ACC_INSTRUCTION_(not) { step.out[0] = ~step.in[0]; }
ACC_INSTRUCTION_(cnot) { step.out[0] = step.bits(0) == 0; }

// The last input is a truth table. It is converted to algebraic normal form, an exclusive or of
// products of the inputs, in which the functions that hashes use have few terms.
ACC_INSTRUCTION_(lop3) {
  unsigned terms = step.word(3);
  terms ^= (terms & 0x55) << 1;
  terms ^= (terms & 0x33) << 2;
  terms ^= (terms & 0x0f) << 4;
  const auto term = [=](unsigned index) { return 0U - (terms >> index & 1); };
  const unsigned a = step.word(0), b = step.word(1), c = step.word(2);
  const auto of_b_and_c = [=](unsigned first) {
    return term(first) ^ (c & term(first + 1)) ^ (b & (term(first + 2) ^ (c & term(first + 3))));
  };
  step.out[0] = of_b_and_c(0) ^ (a & of_b_and_c(4));
}

ACC_INSTRUCTION_(shl) { step.out[0] = step.in[0] << step.word(1); }

ACC_INSTRUCTION_(shr) {
  step.out[0] = is_signed(step.type()) ? static_cast<long long>(step.bits(0)) >> step.word(1)
                                       : step.bits(0) >> step.word(1);
}

inline unsigned clamped_or_wrapped(const Step &step, unsigned index) {
  const unsigned count = step.word(index);
  return !step.has(accPtx_clamp) ? count & 31 : count < 32 ? count : 32;
}

ACC_INSTRUCTION_(shf) {
  const Bits both = joined(step.word(0), step.word(1));
  const unsigned count = clamped_or_wrapped(step, 2);
  step.out[0] = step.has(accPtx_l) ? both << count >> 32 : both >> count;
}

ACC_INSTRUCTION_(popc) { step.out[0] = __popcll(step.bits(0)); }
ACC_INSTRUCTION_(clz) { step.out[0] = __clzll(step.bits(0)) - (64 - step.width()); }
ACC_INSTRUCTION_(brev) { step.out[0] = __brevll(step.in[0]) >> (64 - step.width()); }
ACC_INSTRUCTION_(fns) { step.out[0] = __fns(step.word(0), step.word(1), step.word(2)); }

// The highest bit that differs from the sign.
ACC_INSTRUCTION_(bfind) {
  const Bits bits = step.integer(0) < 0 ? ~step.bits(0) : step.bits(0);
  const int position = 63 - __clzll(bits);
  step.out[0] = bits && step.has(accPtx_shiftamt) ? step.width() - 1 - position : position;
}

// A field's position or length. In a word of 32 bits, it counts modulo 256.
inline unsigned field_measure(const Step &step, unsigned index) {
  return step.width() == 32 ? step.word(index) & 255 : step.word(index);
}

ACC_INSTRUCTION_(bfe) {
  const unsigned position = field_measure(step, 1), length = field_measure(step, 2);
  const bool has_sign = is_signed(step.type());
  const Bits rest =
      has_sign ? static_cast<long long>(step.bits(0)) >> position : step.bits(0) >> position;
  step.out[0] = length ? extended(rest, length < 64 ? length : 64, has_sign) : 0;
}

ACC_INSTRUCTION_(bfi) {
  const unsigned position = field_measure(step, 2);
  const Bits field = low_bits(field_measure(step, 3)) << position;
  step.out[0] = (step.in[1] & ~field) | (step.in[0] << position & field);
}

ACC_INSTRUCTION_(bmsk) {
  step.out[0] = low_bits(clamped_or_wrapped(step, 1)) << clamped_or_wrapped(step, 0);
}

ACC_INSTRUCTION_(szext) {
  const unsigned width = clamped_or_wrapped(step, 1);
  step.out[0] = width ? extended(step.in[0], width, is_signed(step.type())) : 0;
}

// Which of the eight bytes becomes byte `i`. With 8 added, only its sign does.
inline unsigned chosen_byte(const Step &step, unsigned i) {
  const unsigned choice = step.in[2] & 3;
  if (step.has(accPtx_f4e)) return choice + i;
  if (step.has(accPtx_b4e)) return (choice - i) & 7;
  if (step.has(accPtx_rc8)) return choice;
  if (step.has(accPtx_ecl)) return i > choice ? i : choice;
  if (step.has(accPtx_ecr)) return i < choice ? i : choice;
  if (step.has(accPtx_rc16)) return choice % 2 * 2 + i % 2;
  return step.in[2] >> 4 * i & 15;
}

ACC_INSTRUCTION_(prmt) {
  Bits result = 0;
  for (unsigned i = 0; i < 4; i++) {
    const unsigned chosen = chosen_byte(step, i);
    const long long byte = field_of(joined(step.word(0), step.word(1)), chosen & 7, 8, true);
    result |= ((chosen & 8 ? byte >> 7 : byte) & 255) << 8 * i;
  }
  step.out[0] = result;
}

ACC_INSTRUCTION_(mov) { step.out[0] = step.in[0]; }

ACC_INSTRUCTION_(pack) {
  const unsigned width = step.width() / step.inputs;
  step.out[0] = 0;
  for (unsigned i = 0; i < step.inputs; i++)
    step.out[0] |= (step.in[i] & low_bits(width)) << i * width;
}

ACC_INSTRUCTION_(unpack) {
  const unsigned width = step.width() / step.outputs;
  for (unsigned i = 0; i < step.outputs; i++) step.out[i] = field_of(step.in[0], i, width, false);
}

} // namespace accDetail::ptx

#endif
