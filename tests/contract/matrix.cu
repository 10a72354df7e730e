// A warp's matrix products, for each type of element, shape and layout. The numbers are small whole
// ones, so every order of adding gives the same sums.
#include "check.h"

#include <acc/bfloat16.h>
#include <acc/matrix.h>

#include <type_traits>

using namespace acc::matrix;

enum { STRIDE = 48, CELLS = 32 * STRIDE, WARPS = 2 };

template <class Element>
using Stored = std::conditional_t<std::is_same_v<Element, wmma::precision::tf32>, float, Element>;

// Each warp gives 2 * a * b + c.
template <int m, int n, int k, class Element, class Sum, class LayoutA, class LayoutB>
__global__ void multiply(const Stored<Element> *a, const Stored<Element> *b, Sum *c,
                         wmma::layout_t layout) {
  wmma::fragment<wmma::matrix_a, m, n, k, Element, LayoutA> left;
  wmma::fragment<wmma::matrix_b, m, n, k, Element, LayoutB> right;
  wmma::fragment<wmma::accumulator, m, n, k, Sum> product, start;
  c += threadIdx.x / 32 * CELLS;
  wmma::load_matrix_sync(left, a, STRIDE);
  wmma::load_matrix_sync(right, b, STRIDE);
  wmma::load_matrix_sync(start, c, STRIDE, layout);
  wmma::fill_fragment(product, Sum(0));
  wmma::mma_sync(product, left, right, product);
  for (int i = 0; i < product.num_elements; i++) start.x[i] = start.x[i] + product.x[i];
  wmma::mma_sync(product, left, right, start);
  wmma::store_matrix_sync(c, product, STRIDE, layout);
}

template <class Layout> int cell(int row, int column) {
  return std::is_same_v<Layout, wmma::row_major> ? row * STRIDE + column : column * STRIDE + row;
}

template <int m, int n, int k, class Element, class Sum, class LayoutA, class LayoutB>
void check_product() {
  Stored<Element> *a = nullptr, *b = nullptr;
  Sum *c = nullptr;
  CHECK_OK(accMallocManaged(&a, CELLS * sizeof *a));
  CHECK_OK(accMallocManaged(&b, CELLS * sizeof *b));
  CHECK_OK(accMallocManaged(&c, sizeof *c * WARPS * CELLS));
  const int least = std::is_unsigned_v<Element> ? 0 : -3;
  for (int i = 0; i < CELLS; i++) a[i] = least + i * i % 7, b[i] = least + i * 5 % 11;
  for (int i = 0; i < WARPS * CELLS; i++) c[i] = i % 13;
  const bool by_rows = std::is_same_v<LayoutB, wmma::row_major>;
  accLaunch(multiply<m, n, k, Element, Sum, LayoutA, LayoutB>)(1, 32 * WARPS)(
      a, b, c, by_rows ? wmma::mem_row_major : wmma::mem_col_major);
  CHECK_OK(accDeviceSynchronize());
  int wrong = 0;
  for (int i = 0; i < WARPS * m * n; i++) {
    const int row = i / n % m, column = i % n,
              at = i / (m * n) * CELLS + cell<LayoutB>(row, column);
    double want = at % 13;
    for (int j = 0; j < k; j++)
      want += 2 * static_cast<float>(a[cell<LayoutA>(row, j)]) *
              static_cast<float>(b[cell<LayoutB>(j, column)]);
    wrong += static_cast<float>(c[at]) != want;
  }
  CHECK_EQ(wrong, 0);
  CHECK_OK(accFree(a));
  CHECK_OK(accFree(b));
  CHECK_OK(accFree(c));
}

template <class Element, class Sum> void check_shapes() {
  check_product<16, 16, 16, Element, Sum, wmma::row_major, wmma::col_major>();
  check_product<32, 8, 16, Element, Sum, wmma::col_major, wmma::row_major>();
  check_product<8, 32, 16, Element, Sum, wmma::row_major, wmma::row_major>();
}

__global__ void edges(int *results) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, wmma::row_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, int> wrapped, saturated;
  wmma::fill_fragment(a, static_cast<signed char>(1));
  wmma::fill_fragment(b, static_cast<signed char>(1));
  wmma::fill_fragment(wrapped, INT_MAX);
  wmma::mma_sync(saturated, a, b, wrapped, true);
  wmma::mma_sync(wrapped, a, b, wrapped);
  if (threadIdx.x) return;
  results[0] = saturated.x[0];
  results[1] = wrapped.x[0];
  results[2] = __float_as_int(wmma::__float_to_tf32(__int_as_float(0x3f801000)));
  results[3] = a.num_elements;
  results[4] = wmma::fragment<wmma::matrix_b, 32, 8, 16, half, wmma::row_major>::num_elements;
}

int main() {
  require_device();
  check_shapes<half, float>();
  check_shapes<accBfloat16, float>();
  check_shapes<signed char, int>();
  check_product<16, 16, 16, half, half, wmma::col_major, wmma::col_major>();
  check_product<16, 16, 16, unsigned char, int, wmma::col_major, wmma::col_major>();
  check_product<16, 16, 8, wmma::precision::tf32, float, wmma::row_major, wmma::col_major>();
  check_product<8, 8, 4, double, double, wmma::col_major, wmma::row_major>();

  int *results = nullptr;
  CHECK_OK(accMallocManaged(&results, 5 * sizeof *results));
  accLaunch(edges)(1, 32)(results);
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(results[0], INT_MAX);
  CHECK_EQ(results[1], INT_MIN + 15);
  CHECK_EQ(results[2], 0x3f802000);
  CHECK_EQ(results[3], 8);
  CHECK_EQ(results[4], 16);
  return check_status();
}
