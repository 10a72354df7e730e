// Device math, intrinsics, complex numbers and constants.
#include <acc/complex.h>
#include <acc/math_constants.h>

#include <algorithm>
#include <float.h>
#include <type_traits>

#include "device_cases.h"

// A program's own overloads and std's live beside the dialect's.
namespace lookup {
using namespace std;
template <class Value> __host__ __device__ Value max(Value, Value, Value) { return 0; }
static_assert(is_same_v<decltype(min(1, 2)), int>);
static_assert(is_same_v<decltype(min(1, 2U)), unsigned>);
static_assert(is_same_v<decltype(min(1.0f, 2.0)), double>);
#ifndef ACC_BACKEND_HIP // Clang has a template of its own for device code.
static_assert(is_same_v<decltype(min<size_t>(1, 2)), const size_t &>);
#endif
static_assert(is_same_v<decltype(rsqrt(1.0f)), float>);
static_assert(is_same_v<decltype(::abs(1.0f)), float>);
} // namespace lookup

// The expected values were computed to 400 digits with mpmath.
__global__ void special_functions(Cases *cases, int zero) {
  CASE_NEAR(erfinv(zero + 1e-20), 8.86226925452758e-21, 2e-15);
  CASE_NEAR(erfinv(zero + 0.3), 0.2724627147267543, 2e-15);
  CASE_NEAR(erfinv(zero + 0.5), 0.4769362762044699, 2e-15);
  CASE_NEAR(erfinv(zero + -0.75), -0.8134198475976185, 2e-15);
  CASE_NEAR(erfinv(zero + 0.999999), 3.458910737275499, 2e-15);
  CASE_NEAR(erfcinv(zero + 1e-300), 26.209469960516124, 2e-15);
  CASE_NEAR(erfcinv(zero + 1e-10), 4.572824967389486, 2e-15);
  CASE_NEAR(erfcinv(zero + 0.4), 0.5951160814499948, 2e-15);
  CASE_NEAR(erfcinv(zero + 1.9), -1.1630871536766738, 2e-15);
  CASE_NEAR(erfcx(zero + -5.1), 395393449413.72504, 2e-15);
  CASE_NEAR(erfcx(zero + 0.3), 0.7345993345676551, 2e-15);
  CASE_NEAR(erfcx(zero + 25.9), 0.021767181150738214, 2e-15);
  CASE_NEAR(erfcx(zero + 26.1), 0.021600627726346206, 2e-15);
  CASE_NEAR(erfcx(zero + 1000000.0), 5.641895835474742e-07, 2e-15);
  CASE_NEAR(normcdf(zero + -30.1), 2.4226672179857586e-199, 2e-15);
  CASE_NEAR(normcdf(zero + -1.0), 0.15865525393145705, 2e-15);
  CASE_NEAR(normcdf(zero + 2.0), 0.9772498680518208, 2e-15);
  CASE_NEAR(normcdfinv(zero + 1e-12), -7.034483825301132, 2e-15);
  CASE_NEAR(normcdfinv(zero + 0.975), 1.9599639845400538, 2e-15);
  CASE_NEAR(cyl_bessel_i0(zero + 0.5), 1.0634833707413236, 2e-15);
  CASE_NEAR(cyl_bessel_i0(zero + -20.0), 43558282.559553534, 2e-15);
  CASE_NEAR(cyl_bessel_i0(zero + 700.0), 1.5295933476718737e+302, 2e-15);
  CASE_NEAR(cyl_bessel_i1(zero + 1e-05), 5.0000000000625004e-06, 2e-15);
  CASE_NEAR(cyl_bessel_i1(zero + -20.0), -42454973.38512777, 2e-15);
  CASE_NEAR(sinpi(zero + 0.1), 0.30901699437494745, 2e-15);
  CASE_NEAR(sinpi(zero + -2.7), -0.8090169943749471, 2e-15);
  CASE_NEAR(sinpi(zero + 1000000000.25), 0.7071067811865476, 2e-15);
  CASE_NEAR(cospi(zero + 0.49), 0.03141075907812832, 2e-15);
  CASE_NEAR(cospi(zero + 3.3), -0.5877852522924736, 2e-15);
  CASE_NEAR(rcbrt(zero + 5.0), 0.5848035476425733, 2e-15);
  CASE_NEAR(erfinvf(zero + 0.75f), 0.8134198475976185, 3e-7);
  CASE_NEAR(normcdff(zero - 1.0f), 0.15865525393145705, 6e-7);

  const double one = zero + 1;
  CASE(erfinv(-one), -HUGE_VAL), CASE(erfinv(2 * one), NAN), CASE(erfinv(-0.0 * one), -0.0);
  CASE(erfcinv(0 * one), HUGE_VAL), CASE(erfcinv(2 * one), -HUGE_VAL), CASE(erfcinv(-one), NAN);
  CASE(erfcx(HUGE_VAL * one), 0), CASE(erfcx(-HUGE_VAL * one), HUGE_VAL),
      CASE(erfcx(NAN * one), NAN);
  CASE(normcdf(-HUGE_VAL * one), 0), CASE(normcdfinv(0 * one), -HUGE_VAL);
  CASE(sinpi(3 * one), 0.0), CASE(sinpi(-3 * one), -0.0), CASE(cospi(1.5 * one), 0.0);
  CASE(cospi(1e300 * one), 1), CASE(sinpi(HUGE_VAL * one), NAN);
  CASE_NEAR(norm3d(2e200 * one, 3e200, 6e200), 7e200, 1e-15),
      CASE(norm3d(NAN, HUGE_VAL, one), HUGE_VAL);
  CASE_NEAR(rnorm4df(zero + 1e-30f, 1e-30f, 1e-30f, 1e-30f), 5e29, 3e-7);
  CASE_NEAR(rhypot(3 * one, 4), 0.2, 1e-15);
}

__global__ void floating_point(Cases *cases, int zero) {
  const float one = static_cast<float>(zero + 1), tiny = 0x1p-149f * one;
  CASE(min(0 * one, -0.0f), -0.0), CASE(max(-0.0f * one, 0.0f), 0.0), CASE(min(one, NAN), 1);
  CASE(__fsub_rd(one, 1), -0.0), CASE(__fsub_ru(one, 1), 0.0);
  CASE(__fmul_ru(tiny, 0.25f), tiny), CASE(__fmul_rz(FLT_MAX, 2 * one), FLT_MAX);
  CASE(__fdiv_rd(one, 3), 0x1.555554p-2), CASE(__frcp_ru(3 * one), 0x1.555556p-2);
  CASE(__fsqrt_rd(2 * one), 0x1.6a09e6p0), CASE(__fsqrt_ru(2 * one), 0x1.6a09e8p0);
  CASE(__fmaf_ru(tiny, tiny, 1), 1 + 0x1p-23);
#ifndef ACC_BACKEND_HIP
  CASE(__fma_rd(tiny, -tiny, 1), 1 - 0x1p-53);
#endif
  CASE(__dadd_ru(one, 1e-300), 1 + 0x1p-52), CASE(__dmul_rd(-DBL_MAX, 2 * one), -HUGE_VAL);
  CASE(__ddiv_ru(one, 3), 0x1.5555555555556p-2), CASE(__dsqrt_rz(2 * one), 0x1.6a09e667f3bccp0);
  CASE(__fadd_rn(__fmul_rn(4097 * one, 4097), -0x1p24f), 8192); // Fused, it would be 8193.
  CASE(__fdividef(one, 0x1p127f), 0), CASE(__powf(-2 * one, 2), NAN);
  CASE_NEAR(__expf(one), 2.718281828, 1e-6), CASE_NEAR(__log2f(8 * one), 3, 1e-6);

  CASE(__double2float_rz(1e300 * one), FLT_MAX), CASE(__double2float_ru(1e-300 * one), tiny);
  CASE(__double2float_rz(0.1 * one), 0x1.999998p-4), CASE(__double2float_rz(-0.1), -0x1.999998p-4);
  CASE(__ull2float_rz(~0ULL - zero), 0x1.fffffep63), CASE(__ull2double_ru(~0ULL - zero), 0x1p64);
  CASE(__ll2double_rd(zero - (1LL << 53) - 1), -0x1p53 - 2), CASE(__ull2double_rd(zero), 0.0);
  CASE(__float2int_rz(0x1p31f * one), INT_MAX), CASE(__double2uint_ru(one - 1.5), 0);
  CASE(__double2int_rn(NAN * one), INT_MIN), CASE(__float2ull_rz(NAN * one), 0x1p63);
  CASE(__hiloint2double(__double2hiint(-0.1 * one), __double2loint(-0.1)), -0.1);

  CASE(ACC_INF_F, HUGE_VAL), CASE(__float_as_uint(ACC_NAN_F), 0x7fffffff), CASE(ACC_NEG_ZERO, -0.0);
  CASE(ACC_PI_F, static_cast<float>(M_PI)), CASE(ACC_LN2, M_LN2), CASE(ACC_MIN_DENORM_F, tiny);
}

__global__ void integers(Cases *cases, int zero) {
  const unsigned int none = zero;
  CASE(__brevll(none + 2) == 1ULL << 62, true), CASE(__ffsll((zero + 1LL) << 40), 41);
  CASE(__fns(none + 0xaaaaaaaa, 3, 1), 3), CASE(__fns(none + 0xaaaaaaaa, 2, -1), 1);
  CASE(__fns(none + 0xaaaaaaaa, 2, 0), ~0U), CASE(__fns(none + 0xaaaaaaaa, 28, 3), ~0U);
  CASE(__funnelshift_l(none + 0x80000000, 1, 33), 3), CASE(__funnelshift_lc(none + 7, 1, 33), 7);
  CASE(__funnelshift_r(none + 2, 1, 1), 0x80000001), CASE(__funnelshift_rc(none + 7, 1, 40), 1);
  CASE(__umul24(none + 0xff000002, 0xffffff), 0x1fffffe), CASE(__mul64hi(zero - 1, 5), -1);
  CASE(__umul64hi(~0ULL - none, 16), 15), CASE(__hadd(zero + INT_MAX, INT_MAX), INT_MAX);
  CASE(__rhadd(zero - 3, 0), -1), CASE(__urhadd(~none, ~0U), ~0U),
      CASE(__sad(zero + INT_MIN, INT_MAX, 2), 1);

  const unsigned int a = none + 0x80ff7f01, b = 0x7f017f02;
  CASE(__vadd4(a, b), 0xff00fe03), CASE(__vaddss4(a, b), 0xff007f03),
      CASE(__vaddus4(a, b), 0xfffffe03);
  CASE(__vsub2(a, b), 0x01feffff), CASE(__vsubss4(a, b), 0x80fe00ff),
      CASE(__vsubus2(a, b), 0x01fe0000);
  CASE(__vabs4(a), 0x80017f01), CASE(__vabsss4(a), 0x7f017f01), CASE(__vnegss4(a), 0x7f0181ff);
  CASE(__vavgs4(a, b), 0xff007f02), CASE(__vavgu4(a, b), 0x80807f02),
      CASE(__vhaddu4(a, b), 0x7f807f01);
  CASE(__vabsdiffs4(a, b), 0xff020001), CASE(__vsadu4(a, b), 256), CASE(__vsads4(a, b), 258);
  CASE(__vmaxs4(a, b), 0x7f017f02), CASE(__vminu2(a, b), 0x7f017f01);
  CASE(__vcmpgtu4(a, b), 0xffff0000), CASE(__vsetles4(a, b), 0x01010101),
      CASE(__vcmpeq4(a, b), 0xff00);
  CASE(__vimax3_s32(zero - 5, -7, -6), -5), CASE(__vimin3_s32_relu(zero - 5, 1, 2), 0);
  CASE(__viaddmin_u16x2(a, b, 0xffffffff), 0x0000fe03),
      CASE(__vimax_s16x2_relu(a, 0x8000ffff), 0x7f01);
  bool high = false, low = false;
  CASE(__vibmin_s16x2(a, 0x80ff0000, &high, &low), 0x80ff0000), CASE(high && !low, true);
  CASE(__dp4a(a, b, 1U), 128 * 127 + 255 + 127 * 127 + 2 + 1);
  CASE(__dp4a(static_cast<int>(a), static_cast<int>(b), 0), -128 * 127 - 1 + 127 * 127 + 2);
  CASE(__dp2a_hi(make_short2(-300, 2), make_char4(0, 0, -1, 5), zero), 310);
}

__global__ void complex_numbers(Cases *cases, int zero) {
  const accDoubleComplex a = make_accDoubleComplex(zero + 3, 4), b = make_accDoubleComplex(1, -2);
  CASE(accCabs(a), 5), CASE(accCimag(accConj(a)), -4), CASE(accCsub(a, b).y, 6);
  CASE(accCmul(a, b).x, 11), CASE(accCmul(a, b).y, -2), CASE(accCfma(a, b, a).y, 2);
  CASE_NEAR(accCdiv(a, b).x, -1, 1e-15), CASE_NEAR(accCdiv(a, b).y, 2, 1e-15);
  const accComplex huge = make_accComplex(3e30f, static_cast<float>(zero + 4e30));
  CASE_NEAR(accCabsf(huge), 5e30, 1e-6), CASE_NEAR(accCrealf(accCdivf(huge, huge)), 1, 1e-6);
  CASE(accComplexFloatToDouble(accCaddf(accComplexDoubleToFloat(a), make_accComplex(1, 1))).y, 5);
}

int main() {
  require_device();
  for (const auto kernel : {special_functions, floating_point, integers, complex_numbers})
    run_cases(kernel);
  return check_status();
}
