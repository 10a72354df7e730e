// Matrices that are spread over a warp. <acc/neutral/matrix/product.h> describes the layout.
#ifndef ACC_CPU_COMPILED_PTX_MATRICES_H
#define ACC_CPU_COMPILED_PTX_MATRICES_H

#include <acc/cpu/compiled/ptx/memory.h>
#include <acc/neutral/matrix/product.h>

namespace accDetail::ptx {

// Lanes 8m to 8m + 7 give the addresses of the rows of matrix m. No lane may change a row before
// all have read, hence the second meeting.
ACC_INSTRUCTION_(ldmatrix) {
  namespace engine = accDetail::engine;
  engine::meet(~0U, reinterpret_cast<Bits>(place_of(step)));
  const unsigned group = engine::lane() / 4, pair = engine::lane() % 4;
  for (unsigned matrix = 0; matrix < step.outputs; matrix++) {
    const auto row = [&](unsigned index) {
      return reinterpret_cast<const unsigned short *>(engine::offerOf(8 * matrix + index));
    };
    step.out[matrix] = step.has(accPtx_trans)
                           ? row(2 * pair)[group] | Bits{row(2 * pair + 1)[group]} << 16
                           : reinterpret_cast<const unsigned *>(row(group))[pair];
  }
  engine::meet(~0U, 0);
}

ACC_INSTRUCTION_(movmatrix) {
  namespace engine = accDetail::engine;
  engine::meet(~0U, step.word(0));
  const unsigned group = engine::lane() / 4, pair = engine::lane() % 4;
  const auto element = [&](unsigned row) {
    return field_of(engine::offerOf(4 * row + group / 2), group % 2, 16, false);
  };
  step.out[0] = element(2 * pair) | element(2 * pair + 1) << 16;
}

// ---- Products. The inputs are the registers of A, B and C; the types those of D, A, B and C. ----

// The `index`th of a lane's elements of C. Two halves share a register.
inline float real_addend(const Step &step, unsigned index) {
  const Bits *const c = step.in + step.inputs - step.outputs;
  return single_of(step.type() == accPtx_f16 ? c[index / 2] >> index % 2 * 16 : c[index],
                   step.type());
}

inline void put_real(const Step &step, unsigned index, float sum) {
  if (step.type() == accPtx_f16)
    step.out[index / 2] |= Bits{Half::nearest(sum)} << index % 2 * 16;
  else
    step.out[index] = bits_of(sum);
}

template <class Word_, int row_blocks, int depth, class Sum_, class Add_>
inline void multiply_registers(const Step &step, Sum_ (&sums)[1][row_blocks][2], Add_ add) {
  Word_ a[depth][row_blocks], b[1][depth];
  for (int word = 0; word < depth; word++) {
    for (int down = 0; down < row_blocks; down++) a[word][down] = step.in[word * row_blocks + down];
    b[0][word] = step.in[depth * row_blocks + word];
  }
  accDetail::matrix::multiply(sums, a, b, add);
}

template <int depth> inline void multiply_reals(const Step &step) {
  const accPtxType left = step.type(1), right = step.type(2);
  float sums[1][2][2];
  for (unsigned i = 0; i < 4; i++) sums[0][i / 2][i % 2] = real_addend(step, i);
  multiply_registers<unsigned, 2, depth>(step, sums, [=](float &sum, unsigned a, unsigned b) {
    for (unsigned shift = 0; shift < 32; shift += width_of(left))
      sum += single_of(a >> shift, left) * single_of(b >> shift, right);
  });
  for (unsigned i = 0; i < 4; i++) put_real(step, i, sums[0][i / 2][i % 2]);
}

inline int integer_products(const Step &step, unsigned a, unsigned b) {
  const unsigned width = width_of(step.type(1));
  if (width == 1) return __popc(step.has(accPtx_xor) ? a ^ b : a & b);
  int sum = 0;
  for (unsigned i = 0; i < 32 / width; i++)
    sum += static_cast<int>(field_of(a, i, width, is_signed(step.type(1)))) *
           static_cast<int>(field_of(b, i, width, is_signed(step.type(2))));
  return sum;
}

template <int row_blocks, int depth> inline void multiply_integers(const Step &step) {
  int sums[1][row_blocks][2] = {};
  multiply_registers<unsigned, row_blocks, depth>(
      step, sums, [&](int &sum, unsigned a, unsigned b) { sum += integer_products(step, a, b); });
  for (unsigned i = 0; i < 2 * row_blocks; i++) {
    const long long sum = step.bits(step.inputs - step.outputs + i) + sums[0][i / 2][i % 2];
    step.out[i] = step.has(accPtx_satfinite) ? saturated(sum, 32, true) : sum;
  }
}

inline void multiply_doubles(const Step &step) {
  double sums[1][1][2] = {{{same_bits<double>(step.in[2]), same_bits<double>(step.in[3])}}};
  multiply_registers<Bits, 1, 1>(step, sums, [](double &sum, Bits a, Bits b) {
    sum = __builtin_fma(same_bits<double>(a), same_bits<double>(b), sum);
  });
  for (unsigned i = 0; i < 2; i++) step.out[i] = bits_of(sums[0][0][i]);
}

// A and B have 2 registers between them for 8 rows, 3 for 16 rows, and 6 at twice the depth.
ACC_INSTRUCTION_(mma) {
  const unsigned factors = step.inputs - step.outputs;
  if (step.type() == accPtx_f64) return multiply_doubles(step);
  if (is_real(step.type())) return factors == 3 ? multiply_reals<1>(step) : multiply_reals<2>(step);
  if (factors == 2) return multiply_integers<1, 1>(step);
  return factors == 3 ? multiply_integers<2, 1>(step) : multiply_integers<2, 2>(step);
}

// ---- m8n8k4 of halves: four products, each in lanes 4q to 4q + 3 and the four 16 above ----

// Element `k` of a row of A or a column of B, from the four halves that each of the 8 lanes has.
inline float quad_element(const Bits (&lanes)[8], unsigned line, unsigned k, bool lane_has_line) {
  return single_of(lane_has_line ? lanes[line] >> 16 * k : lanes[line / 4 * 4 + k] >> line % 4 * 16,
                   accPtx_f16);
}

inline void collect_quads(const Step &step, unsigned first_input, Bits (&lanes)[8]) {
  namespace engine = accDetail::engine;
  engine::meet(~0U, joined(step.word(first_input), step.word(first_input + 1)));
  for (unsigned i = 0; i < 8; i++)
    lanes[i] = engine::offerOf((engine::lane() & 12) + i / 4 * 16 + i % 4);
}

inline void multiply_quads(const Step &step, bool a_is_by_rows) {
  Bits a[8], b[8];
  collect_quads(step, 0, a);
  collect_quads(step, 2, b);
  const unsigned self = accDetail::engine::lane();
  const bool is_half = step.type() == accPtx_f16;
  for (unsigned i = 0; i < 8; i++) {
    const unsigned row = self / 16 * 4 + (is_half ? self % 4 : (self & 1) + (i & 2));
    const unsigned column = is_half ? i : (i & 5) + (self & 2);
    float sum = real_addend(step, i);
    for (unsigned k = 0; k < 4; k++)
      sum +=
          quad_element(a, row, k, a_is_by_rows) * quad_element(b, column, k, step.has(accPtx_col));
    put_real(step, i, sum);
  }
}

ACC_INSTRUCTION_(mma_quads_row) { multiply_quads(step, true); }
ACC_INSTRUCTION_(mma_quads_col) { multiply_quads(step, false); }

} // namespace accDetail::ptx

#endif
