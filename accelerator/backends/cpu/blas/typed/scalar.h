// Each file of this folder is compiled four times, with BLAS_TYPE_S, _D, _C or _Z defined.
//   Scalar       the element as the interface spells it
//   Number       the same in C's arithmetic, which has the same layout
//   Real         its real part
//   API(gemm)    accblasSgemm, accblasDgemm, ...
//   CBLAS(gemm)  cblas_sgemm, cblas_dgemm, ...
//   PICK(s, d, c, z) and BY_FIELD(real, complex) choose among irregular names
//   PASS(alpha)  a pointer to a Scalar as CBLAS takes it: the value if real, the pointer if complex
#pragma once

#include "../work.h"

#include <complex.h>
#include <math.h>

#if defined(BLAS_TYPE_S)
#define PICK(s, d, c, z) s
#elif defined(BLAS_TYPE_D)
#define PICK(s, d, c, z) d
#elif defined(BLAS_TYPE_C)
#define PICK(s, d, c, z) c
#else
#define PICK(s, d, c, z) z
#endif

#define IS_COMPLEX PICK(0, 0, 1, 1)
#define BY_FIELD(for_real, for_complex) PICK(for_real, for_real, for_complex, for_complex)
#define API(name) PICK(accblasS##name, accblasD##name, accblasC##name, accblasZ##name)
#define CBLAS(name) PICK(cblas_s##name, cblas_d##name, cblas_c##name, cblas_z##name)
#define PASS(pointer) BY_FIELD(*(pointer), (pointer))

typedef PICK(float, double, accComplex, accDoubleComplex) Scalar;
typedef PICK(float, double, float _Complex, double _Complex) Number;
typedef PICK(float, double, float, double) Real;

static inline Number value_of(const Scalar *scalar) { return *(const Number *)scalar; }
static inline const Scalar *scalar_in(const Factor *factor) { return factor_at(factor); }
static inline Number number_in(const Factor *factor) { return value_of(factor_at(factor)); }
static inline Real real_in(const Factor *factor) { return *(const Real *)factor_at(factor); }

static inline Number conjugate(Number x) { return PICK(x, x, conjf(x), conj(x)); }
static inline Real real_part(Number x) { return PICK(x, x, crealf(x), creal(x)); }
static inline Real modulus(Number x) { return PICK(fabsf, fabs, cabsf, cabs)(x); }

// What BLAS compares and sums in place of the modulus.
static inline Real magnitude(Number x) {
  return PICK(fabsf(x), fabs(x), fabsf(crealf(x)) + fabsf(cimagf(x)),
              fabs(creal(x)) + fabs(cimag(x)));
}

static inline Number *column_of(const Scalar *matrix, int64_t ld, int64_t j) {
  return (Number *)matrix + j * ld;
}

static inline Batch strided(const Scalar *first, int64_t stride) {
  return batch_strided(first, stride, sizeof *first);
}
