// The operands of the BLAS tests: small whole numbers, whose sums and products are exact, in
// managed memory, with references that are worked out in complex doubles.
#pragma once

#include "check.h"

#include <acc/blas.h>

#include <complex>
#include <functional>
#include <string>

using Wide = std::complex<double>;

template <class T> Wide widen(T x) { return double(x); }
inline Wide widen(accComplex x) { return {x.x, x.y}; }
inline Wide widen(accDoubleComplex x) { return {x.x, x.y}; }
inline Wide widen(__half x) { return __half2float(x); }
inline Wide widen(accBfloat16 x) { return __bfloat162float(x); }

template <class T> T narrow(Wide x) { return T(x.real()); }
template <> inline accComplex narrow(Wide x) { return {float(x.real()), float(x.imag())}; }
template <> inline accDoubleComplex narrow(Wide x) { return {x.real(), x.imag()}; }
template <> inline __half narrow(Wide x) { return __float2half(float(x.real())); }
template <> inline accBfloat16 narrow(Wide x) { return __float2bfloat16(float(x.real())); }

using Elements = std::function<Wide(int, int)>;

inline int small_number() {
  static unsigned state = 1;
  state = state * 1664525 + 1013904223;
  return int(state >> 24) % 7 - 3;
}

// Columns are padded, so a routine that mixes up its rows and its ld goes wrong.
template <class T> struct Array {
  int rows, columns, ld;
  T *data = nullptr;

  Array(int m, int n, int padding = 2) : rows(m), columns(n), ld(m + padding) {
    CHECK_OK(accMallocManaged(&data, sizeof(T) * size_t(ld) * size_t(n)));
    for (int i = 0; i < ld * n; i++) data[i] = narrow<T>(Wide(small_number(), small_number()));
  }
  explicit Array(const Array *other) : Array(other->rows, other->columns, other->ld - other->rows) {
    for (int i = 0; i < ld * columns; i++) data[i] = other->data[i];
  }
  Array(const Array &) = delete;
  Array &operator=(const Array &) = delete;
  ~Array() { accFree(data); }

  Array clone() const { return Array(this); }
  Wide operator()(int i, int j) const { return widen(data[i + j * ld]); }
  void set(int i, int j, Wide value) { data[i + j * ld] = narrow<T>(value); }
  void fill(Wide value) {
    for (int i = 0; i < ld * columns; i++) data[i] = narrow<T>(value);
  }
  Elements view() const {
    return [this](int i, int j) { return (*this)(i, j); };
  }
  // As bytes, so that a NaN equals itself.
  std::string padding_bytes() const {
    std::string bytes;
    for (int j = 0; j < columns; j++)
      bytes.append((const char *)&data[rows + j * ld], sizeof(T) * size_t(ld - rows));
    return bytes;
  }
};

// A batch's device array of pointers.
template <class T> struct Pointers {
  T **data = nullptr;
  Pointers(T *first, T *second) {
    CHECK_OK(accMallocManaged(&data, 2 * sizeof(T *)));
    data[0] = first;
    data[1] = second;
  }
  Pointers(const Pointers &) = delete;
  ~Pointers() { accFree((void *)data); }
};

inline Elements op_of(accblasOperation_t op, const Elements &a) {
  if (op == ACCBLAS_OP_N) return a;
  return [=](int i, int j) { return op == ACCBLAS_OP_T ? a(j, i) : std::conj(a(j, i)); };
}

inline Elements product(const Elements &a, const Elements &b, int k) {
  return [=](int i, int j) {
    Wide sum = 0;
    for (int p = 0; p < k; p++) sum += a(i, p) * b(p, j);
    return sum;
  };
}

inline Elements combine(Wide alpha, const Elements &a, Wide beta, const Elements &b) {
  return [=](int i, int j) { return alpha * a(i, j) + (beta == 0.0 ? 0.0 : beta * b(i, j)); };
}

// The call succeeds, leaves `got` as `want` says, and writes nothing between its columns.
#define CHECK_GIVES(call, got, want, tolerance)                                                    \
  do {                                                                                             \
    const std::string padding_before = (got).padding_bytes();                                      \
    CHECK_OK(call);                                                                                \
    CHECK_OK(accDeviceSynchronize());                                                              \
    check_near(largest_error((got).view(), want, (got).rows, (got).columns), 0, tolerance,         \
               "the error of " #call, __FILE__, __LINE__);                                         \
    check_equal((got).padding_bytes() != padding_before, 0, "the change of padding by " #call,     \
                __FILE__, __LINE__);                                                               \
  } while (0)

inline double largest_error(const Elements &got, const Elements &want, int rows, int columns) {
  double largest = 0;
  for (int j = 0; j < columns; j++)
    for (int i = 0; i < rows; i++) {
      double error = std::abs(got(i, j) - want(i, j));
      if (std::isnan(error)) return error;
      largest = fmax(largest, error);
    }
  return largest;
}
