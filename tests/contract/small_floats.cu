// The types of 8 bits and fewer in kernels, and the macros that tell versions. tests/reference has
// every conversion on the host.
#include "device_cases.h"

#include <acc/cxx/std/type_traits.h>
#include <acc/fp4.h>

static_assert(ACC_CXX_VERSION / 1000 == ACC_CXX_MAJOR_VERSION * 1000 + ACC_CXX_MINOR_VERSION);
static_assert(ACC_CXX_VERSION % 1000 == ACC_CXX_PATCH_VERSION && ACC_CXX_MAJOR_VERSION >= 2);

__global__ void conversions(Cases *cases, int zero) {
  const float one = static_cast<float>(zero + 1);
  CASE(float(accFp8_e4m3(1.0625f * one)), 1);
  CASE(float(accFp8_e4m3(1.1875f * one)), 1.25);
  CASE(float(accFp8_e4m3(-1000 * one)), -448);
  CASE(float(accFp8_e5m2(1e9f * one)), 57344);
  CASE(accCvt_float_to_fp8(1e9f * one, ACC_NOSAT, ACC_E5M2), 0x7c);
  CASE(float(accFp8_e8m0(5 * one)), 8);
  CASE(int(accFp6_e3m2(100 + zero)), 28);
  CASE(accFp4x2_e2m1(make_float2(2.5f * one, -9)).__x, 0xf4);
  CASE(float4(accFp8x4_e4m3(make_float4(1, 2, 3, 0.001f * one))).w, 1.0 / 512);
#ifdef ACC_DEVICE_ARCH
  constexpr int archs[] = {ACC_ARCH_LIST};
  CASE(archs[0], ACC_DEVICE_ARCH);
#endif
}

int main() {
  require_device();
  run_cases(conversions);
  return check_status();
}
