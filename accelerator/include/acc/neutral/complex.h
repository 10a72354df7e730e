// Complex numbers. <acc/complex.h> describes them.
#ifndef ACC_NEUTRAL_COMPLEX_H
#define ACC_NEUTRAL_COMPLEX_H

#include <math.h>

#include <acc/neutral/vector_types.h>

typedef float2 accFloatComplex;
typedef float2 accComplex;
typedef double2 accDoubleComplex;

// Division scales both numbers first, so that the squares neither overflow nor vanish.
#define ACC_COMPLEX_(Complex, Real, f)                                                             \
  static inline Complex make_##Complex(Real re, Real im) { return make_##Real##2(re, im); }        \
  static inline Real accCreal##f(Complex a) { return a.x; }                                        \
  static inline Real accCimag##f(Complex a) { return a.y; }                                        \
  static inline Real accCabs##f(Complex a) { return hypot##f(a.x, a.y); }                          \
  static inline Complex accConj##f(Complex a) { return make_##Complex(a.x, -a.y); }                \
  static inline Complex accCadd##f(Complex a, Complex b) {                                         \
    return make_##Complex(a.x + b.x, a.y + b.y);                                                   \
  }                                                                                                \
  static inline Complex accCsub##f(Complex a, Complex b) {                                         \
    return make_##Complex(a.x - b.x, a.y - b.y);                                                   \
  }                                                                                                \
  static inline Complex accCmul##f(Complex a, Complex b) {                                         \
    return make_##Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                           \
  }                                                                                                \
  static inline Complex accCfma##f(Complex a, Complex b, Complex c) {                              \
    return make_##Complex(a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x);               \
  }                                                                                                \
  static inline Complex accCdiv##f(Complex a, Complex b) {                                         \
    const Real scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                          \
    const Complex unit = make_##Complex(b.x * scale, -b.y * scale);                                \
    const Complex top = accCmul##f(make_##Complex(a.x * scale, a.y * scale), unit);                \
    const Real factor = 1 / (unit.x * unit.x + unit.y * unit.y);                                   \
    return make_##Complex(top.x * factor, top.y * factor);                                         \
  }

ACC_COMPLEX_(accFloatComplex, float, f)
ACC_COMPLEX_(accDoubleComplex, double, )
#undef ACC_COMPLEX_

static inline accComplex make_accComplex(float re, float im) { return make_float2(re, im); }
static inline accDoubleComplex accComplexFloatToDouble(accFloatComplex a) {
  return make_double2(a.x, a.y);
}
static inline accFloatComplex accComplexDoubleToFloat(accDoubleComplex a) {
  return make_float2((float)a.x, (float)a.y);
}

#endif
