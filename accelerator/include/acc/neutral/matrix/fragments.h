// <acc/matrix.h>. A fragment's elements are in the order of product.h.
#ifndef ACC_NEUTRAL_MATRIX_FRAGMENTS_H
#define ACC_NEUTRAL_MATRIX_FRAGMENTS_H

#include <acc/neutral/float16/bfloat16.h>
#include <acc/neutral/kernel/warps.h>
#include <acc/neutral/matrix/product.h>

#include <type_traits>

namespace acc::matrix::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

} // namespace acc::matrix::wmma

namespace accDetail::matrix {

namespace wmma = acc::matrix::wmma;

struct Cell {
  unsigned row, column;
};

// What a lane holds of a fragment.
template <class Use_, int m, int n, int k, class Element_> struct Share {
  static constexpr bool isA = std::is_same_v<Use_, wmma::matrix_a>;
  static constexpr bool isSum = std::is_same_v<Use_, wmma::accumulator>;
  static constexpr bool isTf32 = std::is_same_v<Element_, wmma::precision::tf32>;
  using Stored = std::conditional_t<isTf32, float, Element_>;

  static_assert(std::is_same_v<Element_, double> ? m == 8 && n == 8 && k == 4
                : isTf32 || k == 8 ? m == 16 && n == 16 && k == 8
                                   : m * n == 256 && m % 8 == 0 && n % 8 == 0 && k == 16,
                "<acc/matrix.h> lists the shapes that each type of element has");

  static constexpr int perWord = isSum ? 2 : sizeof(Stored) < 4 ? 4 / sizeof(Stored) : 1;
  static constexpr int distinct = (isSum ? m * n : isA ? m * k : k * n) / 32;
  // As on a GPU, an operand of halves has 16 whatever its shape, and so repeats them.
  static constexpr int count = !isSum && std::is_same_v<Element_, __half> ? 16 : distinct;

  static Cell cellOf(int element) {
    constexpr unsigned rowBlocks = m / 8, wordsLine = groupLanes * perWord;
    constexpr unsigned depth = k > wordsLine ? k / wordsLine : 1;
    const unsigned index = static_cast<unsigned>(element) % distinct, word = index / perWord;
    const unsigned group = lane() / groupLanes,
                   along = lane() % groupLanes * perWord + index % perWord;
    if (isSum || isA) return {word % rowBlocks * 8 + group, word / rowBlocks * wordsLine + along};
    return {word % depth * wordsLine + along, word / depth * 8 + group};
  }

  static size_t offsetOf(int element, unsigned stride, bool byRows) {
    const Cell cell = cellOf(element);
    return byRows ? size_t{cell.row} * stride + cell.column
                  : size_t{cell.column} * stride + cell.row;
  }
};

// A GPU's lanes make these accesses together, so programs put no __syncwarp around them.
template <class Fragment_>
void load(Fragment_ &fragment, const typename Fragment_::storage_element_type *from,
          unsigned stride, bool byRows) {
  __syncwarp();
  for (int i = 0; i < Fragment_::num_elements; i++)
    fragment.x[i] = from[Fragment_::Share_::offsetOf(i, stride, byRows)];
  __syncwarp();
}

inline float operand(__half x) { return __half2float(x); }
inline float operand(accBfloat16 x) { return __bfloat162float(x); }
// The unit reads only the bits of a tf32.
inline float operand(float x) {
  return accDetail::same_bits<float>(accDetail::same_bits<unsigned>(x) & ~0x1fffU);
}
inline double operand(double x) { return x; }
inline int operand(int x) { return x; }

template <class Stored_, int count> struct Word {
  Stored_ elements[count];
};

// With `saturates`, a sum is kept to the finite values of its type, and a NaN becomes 0.
template <class Result_, class Sum_> Result_ finish(Sum_ sum, bool saturates) {
  if constexpr (std::is_same_v<Result_, int>) {
    return static_cast<int>(!saturates      ? sum
                            : sum < INT_MIN ? INT_MIN
                            : sum > INT_MAX ? INT_MAX
                                            : sum);
  } else {
    const Sum_ most = std::is_same_v<Result_, __half> ? 65504 : (std::numeric_limits<Sum_>::max)();
    if (saturates) sum = sum != sum ? 0 : sum < -most ? -most : sum > most ? most : sum;
    if constexpr (std::is_same_v<Result_, __half>)
      return __float2half(sum);
    else
      return sum;
  }
}

} // namespace accDetail::matrix

namespace acc::matrix::wmma {

template <class Use_, int m, int n, int k, class Element_, class Layout_ = void> struct fragment {
  using Share_ = accDetail::matrix::Share<Use_, m, n, k, Element_>;
  using element_type = Element_;
  using storage_element_type = typename Share_::Stored;
  enum { num_elements = Share_::count, num_storage_elements = Share_::count };

  alignas(8) storage_element_type x[Share_::count];
};

// It rounds to nearest, and a tie away from zero.
inline float __float_to_tf32(float x) {
  if (!__builtin_isfinite(x)) return x;
  return accDetail::same_bits<float>((accDetail::same_bits<unsigned>(x) + 0x1000) & ~0x1fffU);
}

template <class Fragment_>
void fill_fragment(Fragment_ &filled, const typename Fragment_::storage_element_type &value) {
  for (auto &element : filled.x) element = value;
}

template <class Use_, int m, int n, int k, class Element_, class Layout_,
          class = std::enable_if_t<!std::is_void_v<Layout_>>>
void load_matrix_sync(
    fragment<Use_, m, n, k, Element_, Layout_> &loaded,
    const typename fragment<Use_, m, n, k, Element_, Layout_>::storage_element_type *from,
    unsigned stride) {
  accDetail::matrix::load(loaded, from, stride, std::is_same_v<Layout_, row_major>);
}

template <int m, int n, int k, class Sum_>
void load_matrix_sync(fragment<accumulator, m, n, k, Sum_> &loaded, const Sum_ *from,
                      unsigned stride, layout_t layout) {
  accDetail::matrix::load(loaded, from, stride, layout == mem_row_major);
}

template <int m, int n, int k, class Sum_>
void store_matrix_sync(Sum_ *to, const fragment<accumulator, m, n, k, Sum_> &stored,
                       unsigned stride, layout_t layout) {
  using Share_ = accDetail::matrix::Share<accumulator, m, n, k, Sum_>;
  __syncwarp();
  for (int i = 0; i < Share_::count; i++)
    to[Share_::offsetOf(i, stride, layout == mem_row_major)] = stored.x[i];
  __syncwarp();
}

// d = a * b + c. Floats are added in float, and integers exactly.
template <int m, int n, int k, class Result_, class Start_, class Element_, class LayoutA_,
          class LayoutB_>
void mma_sync(fragment<accumulator, m, n, k, Result_> &d,
              const fragment<matrix_a, m, n, k, Element_, LayoutA_> &a,
              const fragment<matrix_b, m, n, k, Element_, LayoutB_> &b,
              const fragment<accumulator, m, n, k, Start_> &c, bool saturates = false) {
  using namespace accDetail::matrix;
  using Share_ = Share<matrix_a, m, n, k, Element_>;
  using Word_ = Word<typename Share_::Stored, Share_::perWord>;
  using Sum_ = std::conditional_t<std::is_integral_v<Start_>, long long, decltype(operand(c.x[0]))>;
  constexpr int rowBlocks = m / 8, columnBlocks = n / 8, depth = k / groupLanes / Share_::perWord;

  Word_ rows[depth][rowBlocks], columns[columnBlocks][depth];
  __builtin_memcpy(static_cast<void *>(rows), a.x, sizeof rows);
  __builtin_memcpy(static_cast<void *>(columns), b.x, sizeof columns);
  Sum_ sums[columnBlocks][rowBlocks][2];
  const auto sumAt = [&sums](int i) -> Sum_ & {
    return sums[i / 2 / rowBlocks][i / 2 % rowBlocks][i % 2];
  };
  for (int i = 0; i < m * n / 32; i++)
    if constexpr (std::is_same_v<Start_, __half>)
      sumAt(i) = operand(c.x[i]);
    else
      sumAt(i) = c.x[i];
  multiply(sums, rows, columns, [](Sum_ &sum, const Word_ &left, const Word_ &right) {
    for (int i = 0; i < Share_::perWord; i++)
      if constexpr (std::is_same_v<Sum_, double>)
        sum = __builtin_fma(left.elements[i], right.elements[i], sum);
      else
        sum += operand(left.elements[i]) * operand(right.elements[i]);
  });
  for (int i = 0; i < m * n / 32; i++) d.x[i] = finish<Result_>(sumAt(i), saturates);
}

} // namespace acc::matrix::wmma

#endif
