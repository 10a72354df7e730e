// The video instructions, without selectors of bytes and halves.
#ifndef ACC_CPU_COMPILED_PTX_VIDEO_H
#define ACC_CPU_COMPILED_PTX_VIDEO_H

#include <acc/cpu/compiled/ptx/comparisons.h>

namespace accDetail::ptx {

template <class Operation_> inline void scalar_video(const Step &step, Operation_ operation) {
  long long result = operation(field_of(step.in[0], 0, 32, is_signed(step.type(1))),
                               field_of(step.in[1], 0, 32, is_signed(step.type(2))));
  if (step.has(accPtx_sat)) result = saturated(result, 32, is_signed(step.type()));
  const long long other = step.bits(2);
  if (step.has(accPtx_add)) result += other;
  if (step.has(accPtx_min) ? other < result : step.has(accPtx_max) && other > result)
    result = other;
  step.out[0] = result;
}

// `slot` is that of the first input's type. With .add, the lanes' results are added to the third.
template <class Operation_>
inline void packed_video(const Step &step, unsigned lanes, unsigned slot, Operation_ operation) {
  const unsigned width = 32 / lanes;
  Bits packed = 0, sum = step.in[2];
  for (unsigned i = 0; i < lanes; i++) {
    long long result = operation(field_of(step.in[0], i, width, is_signed(step.type(slot))),
                                 field_of(step.in[1], i, width, is_signed(step.type(slot + 1))));
    if (step.has(accPtx_sat)) result = saturated(result, width, is_signed(step.type()));
    packed |= (result & low_bits(width)) << i * width;
    sum += result;
  }
  step.out[0] = step.has(accPtx_add) ? sum : packed;
}

// `result` is an expression of `a` and `b`.
#define ACC_PACKED_(name, slot, result)                                                            \
  ACC_INSTRUCTION_(name##2) {                                                                      \
    packed_video(step, 2, slot, [&](long long a, long long b) { return result; });                 \
  }                                                                                                \
  ACC_INSTRUCTION_(name##4) {                                                                      \
    packed_video(step, 4, slot, [&](long long a, long long b) { return result; });                 \
  }
#define ACC_VIDEO_(name, result)                                                                   \
  ACC_PACKED_(name, 1, result)                                                                     \
  ACC_INSTRUCTION_(name) {                                                                         \
    scalar_video(step, [](long long a, long long b) { return result; });                           \
  }
ACC_VIDEO_(vadd, a + b)
ACC_VIDEO_(vsub, a - b)
ACC_VIDEO_(vabsdiff, a < b ? b - a : a - b)
ACC_VIDEO_(vmin, a < b ? a : b)
ACC_VIDEO_(vmax, a < b ? b : a)
ACC_PACKED_(vavrg, 1, (a + b + (a + b >= 0)) >> 1)
ACC_PACKED_(vset, 0, holds(step, a, b))
#undef ACC_VIDEO_
#undef ACC_PACKED_

} // namespace accDetail::ptx

#endif
