// Comparisons and selection.
#ifndef ACC_CPU_COMPILED_PTX_COMPARISONS_H
#define ACC_CPU_COMPILED_PTX_COMPARISONS_H

#include <acc/cpu/compiled/ptx/formats.h>

namespace accDetail::ptx {

template <class Number_> inline bool holds(const Step &step, Number_ a, Number_ b) {
  if (step.has(accPtx_eq)) return a == b;
  if (step.has(accPtx_ne)) return a < b || a > b;
  if (step.has(accPtx_lt) || step.has(accPtx_lo)) return a < b;
  if (step.has(accPtx_le) || step.has(accPtx_ls)) return a <= b;
  if (step.has(accPtx_gt) || step.has(accPtx_hi)) return a > b;
  if (step.has(accPtx_ge) || step.has(accPtx_hs)) return a >= b;
  if (step.has(accPtx_equ)) return !(a < b || a > b);
  if (step.has(accPtx_neu)) return a != b;
  if (step.has(accPtx_ltu)) return !(a >= b);
  if (step.has(accPtx_leu)) return !(a > b);
  if (step.has(accPtx_gtu)) return !(a <= b);
  if (step.has(accPtx_geu)) return !(a < b);
  return (a == a && b == b) == step.has(accPtx_num);
}

inline bool compare(const Step &step, accPtxType type, unsigned lane) {
  if (!is_real(type))
    return holds(step, integer_of(step.in[0], type), integer_of(step.in[1], type));
  return holds(step, double_of(real_input(step, 0, type, lane), element_of(type)),
               double_of(real_input(step, 1, type, lane), element_of(type)));
}

inline bool with_predicate(const Step &step, bool result) {
  const bool other = step.in[2] & 1;
  if (step.has(accPtx_and)) return result && other;
  if (step.has(accPtx_or)) return result || other;
  return step.has(accPtx_xor) ? result != other : result;
}

// The second result is the high lane's, or with one lane the opposite of the first.
ACC_INSTRUCTION_(setp) {
  const bool first = compare(step, step.type(), 0);
  step.out[0] = with_predicate(step, first);
  step.out[1] =
      with_predicate(step, lanes_of(step.type()) == 2 ? compare(step, step.type(), 1) : !first);
}

ACC_INSTRUCTION_(set) {
  const accPtxType element = element_of(step.type());
  const bool is_packed = lanes_of(step.type(1)) == 2;
  const Bits truth = is_real(element) ? one_of(element) : low_bits(is_packed ? 16 : 64);
  step.out[0] = with_predicate(step, compare(step, step.type(1), 0)) ? truth : 0;
  if (is_packed && with_predicate(step, compare(step, step.type(1), 1))) step.out[0] |= truth << 16;
}

ACC_INSTRUCTION_(selp) { step.out[0] = step.in[2] & 1 ? step.in[0] : step.in[1]; }

ACC_INSTRUCTION_(slct) {
  const bool takes_first = step.type(1) == accPtx_s32
                               ? static_cast<int>(step.in[2]) >= 0
                               : single_of(real_input(step, 2, accPtx_f32, 0), accPtx_f32) >= 0;
  step.out[0] = takes_first ? step.in[0] : step.in[1];
}

} // namespace accDetail::ptx

#endif
