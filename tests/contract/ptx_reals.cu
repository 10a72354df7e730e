// Inline PTX: floating point and conversions.
// Engine: compiled
// HIP: missing
#include "ptx.h"

#define TWO " %0, %1;"
#define THREE " %0, %1, %2;"
#define FOUR " %0, %1, %2, %3;"

constexpr u32 one = 0x3f800000, tiny = 0x30000000, sign = 0x80000000;
constexpr u32 infinity = 0x7f800000, any_nan = 0x7fc00001, the_nan = 0x7fffffff;
constexpr u64 wide_one = 0x3ff0000000000000, wide_nan = 0x7ff8000000000000;

#define F(x) R(__float_as_uint(x))
#define D(x) L(__double_as_longlong(x))

__global__ void arithmetic() {
  GIVES32(one, "add.f32" THREE, R(one), R(tiny));
  GIVES32(one + 1, "add.rp.f32" THREE, R(one), R(tiny));
  GIVES32(one - 1, "sub.rz.f32" THREE, R(one), R(tiny));
  GIVES32(sign, "sub.rm.f32" THREE, R(one), R(one));
  GIVES32(the_nan, "add.f32" THREE, R(any_nan), R(one));
  GIVES32(0, "add.sat.f32" THREE, R(any_nan), R(one));
  GIVES32(one, "mul.sat.f32" THREE, F(2), F(3));
  GIVES32(sign, "mul.ftz.f32" THREE, R(sign | 1), F(1e30f));
  GIVES32(0, "mul.rn.ftz.f32" THREE, R(0x00800000), F(0.5f));
  GIVES32(0x28800000, "fma.rn.f32" FOUR, R(one + 1), R(one + 1), R(sign | (one + 2)));
  GIVES64(wide_one + 1, "fma.rp.f64" FOUR, D(1e-30), D(1e-30), D(1));
  GIVES32(0x3eaaaaaa, "div.rz.f32" THREE, F(1), F(3));
  GIVES32(0, "div.approx.f32" THREE, F(3e38f), F(3e38f));
  GIVES32(0x3eaaaaab, "rcp.rn.f32" TWO, F(3));
  GIVES64(0x3fd0000000000000, "rcp.approx.ftz.f64" TWO, L(0x40100000ffffffff));
  GIVES32(0x3fb504f4, "sqrt.rp.f32" TWO, F(2));
  GIVES32(one, "abs.f32" TWO, F(-1));
  GIVES32(sign, "neg.ftz.f32" TWO, R(1));
  GIVES32(sign | one, "copysign.f32" THREE, F(-5), F(1));
  GIVES32(sign, "min.f32" THREE, R(0), R(sign));
  GIVES32(one, "max.f32" THREE, R(any_nan), R(one));
  GIVES32(the_nan, "max.f32" THREE, R(any_nan), R(any_nan + 1));
#ifdef ACC_BACKEND_CPU // A GPU may keep the NaN's bits.
  GIVES32(the_nan, "max.f32" THREE, R(any_nan), R(any_nan));
  GIVES32(0x7fffe000, "cvt.rna.tf32.f32" TWO, R(any_nan));
#endif
  GIVES32(the_nan, "min.NaN.f32" THREE, R(any_nan), R(one));
  GIVES64(wide_one, "min.f64" THREE, L(wide_one), L(wide_nan));
  GIVES32(0x40200000, "add.f32 %0, %1, 1.5;", F(1));
  GIVES32(0, "add.f32 %0, %1, 0fBF800000;", F(1));
  GIVES64(wide_one, "mul.f64 %0, %1, -2.5e-1;", D(-4));
  GIVES64(0, "sub.f64 %0, %1, 0d3FF0000000000000;", D(1));
}

__global__ void halves() {
  GIVES16(0x4200, "add.f16" THREE, H(0x3c00), H(0x4000));
  GIVES32(0x44007c00, "mul.f16x2" THREE, R(0x40007bff), R(0x40004000));
  GIVES32(0x3c000000, "sub.sat.f16x2" THREE, R(0x44000000), R(0x3c003c00));
  GIVES16(0, "add.ftz.f16" THREE, H(1), H(1));
  GIVES32(0x45000000, "fma.rn.relu.f16x2" FOUR, R(0x4000c000), R(0x40004000), R(0x3c003c00));
  GIVES16(0x40a0, "fma.rn.bf16" FOUR, H(0x4000), H(0x4000), H(0x3f80));
  GIVES32(0xbf803f80, "neg.bf16x2" TWO, R(0x3f80bf80));
  GIVES32(0x3c004000, "max.f16x2" THREE, R(0x7e004000), R(0x3c00c400));
  GIVES32(0x3c004400, "ex2.approx.f16x2" TWO, R(0x00004000));
  GIVES16(0xbc00, "tanh.approx.f16" TWO, H(0xfc00));
  GIVES32(0x3c000000, "set.gt.f16x2.f16x2" THREE, R(0x40000000), R(0x3c003c00));
  GIVES32(0x0000ffff, "set.lt.u32.f16x2" THREE, R(0x40000000), R(0x3c003c00));
}

#define APPROXIMATES(want, text, x)                                                                \
  do {                                                                                             \
    float got;                                                                                     \
    ACC_PTX(asm(text TWO : "=f"(got) : "f"(__uint_as_float(hidden<u32>(__float_as_uint(x))))));    \
    EXPECT(fabsf(got - (want)) < 1e-3f);                                                           \
  } while (0)

__global__ void approximations() {
  APPROXIMATES(2.828427f, "ex2.approx.ftz.f32", 1.5f);
  APPROXIMATES(3.321928f, "lg2.approx.f32", 10);
  APPROXIMATES(0.841471f, "sin.approx.f32", 1);
  APPROXIMATES(0.540302f, "cos.approx.f32", 1);
  APPROXIMATES(0.761594f, "tanh.approx.f32", 1);
  APPROXIMATES(0.707107f, "rsqrt.approx.f32", 2);
  APPROXIMATES(1.414214f, "sqrt.approx.f32", 2);
  APPROXIMATES(0.333333f, "rcp.approx.ftz.f32", 3);
  GIVES32(0, "ex2.approx.ftz.f32" TWO, F(-130));
  GIVES32(sign | infinity, "lg2.approx.ftz.f32" TWO, R(1));
}

#define HOLDS(want, text, ...)                                                                     \
  GIVES32(want, "{ .reg .pred p; " text "; selp.u32 %0, 1, 0, p; }", __VA_ARGS__)

__global__ void comparisons() {
  HOLDS(0, "setp.ne.f32 p, %1, %2", R(any_nan), R(one));
  HOLDS(1, "setp.ltu.f32 p, %1, %2", R(any_nan), R(one));
  HOLDS(1, "setp.nan.f64 p, %1, %2", L(wide_nan), D(1));
  HOLDS(1, "setp.eq.ftz.f32 p, %1, %2", R(1), R(sign));
  HOLDS(1, "setp.lt.f16 p, %1, %2", H(0xc000), H(0xbc00));
  HOLDS(1, "testp.normal.f32 p, %1", R(0));
  HOLDS(0, "testp.subnormal.f32 p, %1", R(0));
  HOLDS(1, "testp.subnormal.f64 p, %1", L(1));
  HOLDS(0, "testp.finite.f32 p, %1", R(infinity));
  GIVES32(1, "slct.u32.f32 %0, 1, 2, %1;", R(sign));
  GIVES32(2, "slct.u32.f32 %0, 1, 2, %1;", R(any_nan));
}

__global__ void conversions() {
  GIVES32(-128, "cvt.s8.s32" TWO, R(0x180));
  GIVES32(255, "cvt.sat.u8.s32" TWO, R(300));
  GIVES64(0, "cvt.sat.u64.s32" TWO, R(-1));
  GIVES64(-1, "cvt.u64.s16" TWO, H(0xffff));
  GIVES32(2, "cvt.rni.s32.f32" TWO, F(2.5f));
  GIVES32(-3, "cvt.rmi.s32.f32" TWO, F(-2.5f));
  GIVES32(1, "cvt.rpi.s32.f32" TWO, R(1));
  GIVES32(0, "cvt.rpi.ftz.s32.f32" TWO, R(1));
  GIVES32(127, "cvt.rni.sat.s8.f32" TWO, F(1000));
  GIVES16(0xffff, "cvt.rzi.u16.f32" TWO, F(1e9f));
  GIVES64(-1, "cvt.rzi.u64.f64" TWO, D(1e30));
  GIVES32(0, "cvt.rzi.s32.f32" TWO, R(any_nan));
  GIVES32(sign, "cvt.rzi.s32.f64" TWO, L(wide_nan));
  GIVES16(0x8000, "cvt.rzi.s16.f64" TWO, L(wide_nan));
  GIVES64(1ULL << 63, "cvt.rzi.u64.f32" TWO, R(any_nan));
  GIVES32(0x4f7fffff, "cvt.rz.f32.u32" TWO, R(-1));
  GIVES16(0x7bff, "cvt.rz.f16.s32" TWO, R(100000));
  GIVES32(0x40400000, "cvt.rpi.f32.f32" TWO, F(2.1f));
  GIVES32(one, "cvt.sat.f32.f32" TWO, F(7));
  GIVES32(one + 1, "cvt.rp.f32.f64" TWO, L(wide_one + 1));
  GIVES64(wide_one, "cvt.f64.f16" TWO, H(0x3c00));
  GIVES32(0x33800000, "cvt.f32.f16" TWO, H(1));
  GIVES16(0x3c01, "cvt.rp.f16.f32" TWO, R(one + 1));
  GIVES16(0x7fff, "cvt.rn.relu.f16.f32" TWO, R(any_nan));
  GIVES16(0, "cvt.rn.relu.f16.f32" TWO, R(sign));
  GIVES16(0xfbff, "cvt.rn.satfinite.f16.f32" TWO, R(sign | infinity));
  GIVES16(0x3f82, "cvt.rn.bf16.f32" TWO, R(0x3f818000));
  GIVES32(0x3c004000, "cvt.rn.f16x2.f32" THREE, F(1), F(2));
  GIVES32(0x00004000, "cvt.rz.relu.bf16x2.f32" THREE, F(-1), R(0x4000ffff));
  GIVES32(one + 0x2000, "cvt.rna.tf32.f32" TWO, R(one + 0x1000));
  GIVES32(infinity, "cvt.rna.tf32.f32" TWO, R(infinity - 1));
  GIVES32(0x7fffe000, "cvt.rna.tf32.f32" TWO, R(the_nan));
  GIVES32(0x7fff8000, "cvt.pack.sat.s16.s32" THREE, R(100000), R(-100000));
  GIVES32(0x5678ff00, "cvt.pack.sat.u8.s32.b32" FOUR, R(300), R(-1), R(0x12345678));
}

// On a GPU these need compute capability 8.9.
__global__ void later_forms() {
#if !defined(ACC_GPU_ARCH) || ACC_GPU_ARCH >= 890
  GIVES16(0x387e, "cvt.rn.satfinite.e4m3x2.f32" THREE, F(1), F(1000));
  GIVES16(0x7f00, "cvt.rn.satfinite.relu.e5m2x2.f32" THREE, R(any_nan), F(-1));
  GIVES16(0x3cc0, "cvt.rn.satfinite.e5m2x2.f16x2" TWO, R(0x3c00c000));
  GIVES32(0x3c007fff, "cvt.rn.f16x2.e4m3x2" TWO, H(0x387f));
  GIVES32(sign | 0x40000000, "max.xorsign.abs.f32" THREE, F(1), F(-2));
#endif
  EXPECT(true);
}

int main() {
  require_device();
  RUN(arithmetic, 1, 1);
  RUN(halves, 1, 1);
  RUN(approximations, 1, 1);
  RUN(comparisons, 1, 1);
  RUN(conversions, 1, 1);
  RUN(later_forms, 1, 1);
  return check_status();
}
