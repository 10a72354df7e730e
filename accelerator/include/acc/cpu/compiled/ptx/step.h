// What the function of an instruction is given. All but the values in registers is constant.
//
// A register has 64 bits. An instruction ignores those beyond its type, and may leave any there.
#ifndef ACC_CPU_COMPILED_PTX_STEP_H
#define ACC_CPU_COMPILED_PTX_STEP_H

#include <acc/cpu/compiled/ptx/codes.h>
#include <acc/cpu/engine.h>

namespace accDetail::ptx {

using Bits = unsigned long long;
using Wide = __int128_t;

inline Bits low_bits(unsigned count) { return count < 64 ? (1ULL << count) - 1 : ~0ULL; }

inline Bits extended(Bits bits, unsigned width, bool is_signed) {
  const unsigned spare = 64 - width;
  return is_signed ? static_cast<long long>(bits << spare) >> spare : bits << spare >> spare;
}

inline unsigned width_of(accPtxType type) {
  switch (type) {
#define ACC_CASE_(name, width)                                                                     \
  case accPtx_##name: return width;
    ACC_PTX_TYPES_(ACC_CASE_)
#undef ACC_CASE_
  }
}

inline bool is_signed(accPtxType type) { return type >= accPtx_s4 && type <= accPtx_s64; }
inline bool is_real(accPtxType type) { return type >= accPtx_f16; }
inline Bits extended(Bits bits, accPtxType type) {
  return extended(bits, width_of(type), is_signed(type));
}

inline Wide integer_of(Bits bits, accPtxType type) {
  bits = extended(bits, type);
  return is_signed(type) ? Wide{static_cast<long long>(bits)} : Wide{bits};
}

// The `index`th of the integers that are packed in a word.
inline long long field_of(Bits word, unsigned index, unsigned width, bool is_signed) {
  return static_cast<long long>(extended(word >> index * width, width, is_signed));
}

inline Bits saturated(Wide value, unsigned width, bool is_signed) {
  const Wide most = low_bits(width - is_signed), least = is_signed ? -most - 1 : 0;
  return static_cast<Bits>(value < least ? least : value > most ? most : value);
}

struct Step {
  Bits low_modifiers, high_modifiers, types;
  unsigned outputs, inputs;
  Bits *out;      // Zeros at first. The carry flag comes after the result.
  const Bits *in; // The carry flag comes last, and then zeros.

  bool has(accPtxModifier modifier) const {
    return (modifier < 64 ? low_modifiers : high_modifiers) >> modifier % 64 & 1;
  }
  accPtxType type(unsigned slot = 0) const {
    return static_cast<accPtxType>(types >> 8 * slot & 255);
  }
  unsigned width() const { return width_of(type()); }

  // An input, as the first type or as 32 bits.
  Bits bits(unsigned index) const { return extended(in[index], type()); }
  Wide integer(unsigned index) const { return integer_of(in[index], type()); }
  unsigned word(unsigned index) const { return static_cast<unsigned>(in[index]); }
};

// Starts the function of an instruction, which has its Step as `step`. The compiler drops those
// that the source does not need.
#define ACC_INSTRUCTION_(name)                                                                     \
  inline void accRun_##name(const Step &step);                                                     \
  extern "C" inline __attribute__((__used__)) void accCpuPtx_##name(                               \
      Bits low, Bits high, Bits types, unsigned outputs, unsigned inputs, Bits *out,               \
      const Bits *in) {                                                                            \
    accRun_##name({low, high, types, outputs, inputs, out, in});                                   \
  }                                                                                                \
  inline void accRun_##name([[maybe_unused]] const Step &step)

} // namespace accDetail::ptx

#endif
