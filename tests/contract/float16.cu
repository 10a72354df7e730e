// What half and bfloat16 do only in kernels. tests/reference/ covers what they do on the host too.
#include <acc/bfloat16.h>

#include "device_cases.h"

template <class Scalar, class Pair>
__device__ void in_one_thread(Cases *cases, float one, float step) {
  const Scalar above_one = one + step, two = 2 * one;
  // The product is a tie, which the tiny addend must break.
  CASE(__hfma(above_one, Scalar(1.5f), Scalar(-0x1p-24f)), 1.5f + step);
  CASE(__hfma(above_one, Scalar(1.5f), Scalar(0)), 1.5f + 2 * step);
  CASE(__hfma_sat(two, two, two), 1), CASE(__hfma_relu(two, -two, two), 0);
  CASE(__hfma_relu(two, two, Scalar(NAN)), NAN), CASE(__hmax_nan(Scalar(-0.0f), Scalar(0)), 0.0);
  const Pair product = __hcmadd(Pair(3, 4), Pair(1, -two), Pair(1, 1));
  CASE(product.x, 12), CASE(product.y, -1);
  CASE(hrint(Scalar(2.5f * one)), 2), CASE(hfloor(Scalar(-0.5f * one)), -1), CASE(hrcp(two), 0.5);
  CASE(h2sqrt(Pair(9, -two)).x, 3), CASE(h2sqrt(Pair(9, -two)).y, NAN), CASE(hexp2(two), 4);
  CASE_NEAR(float(hlog(two)), M_LN2, step), CASE_NEAR(float(htanh(two)), 0.96402758, step);
}

__global__ void arithmetic(Cases *cases, int zero) {
  const float one = static_cast<float>(zero + 1);
  in_one_thread<half, half2>(cases, one, 0x1p-10f);
  in_one_thread<accBfloat16, accBfloat162>(cases, one, 0x1p-7f);
  CASE(__hfma(accBfloat16(1 + 0x1p-7f), accBfloat16(1.5f), accBfloat16(-1e-38f * one)),
       1.5f + 0x1p-7f);
  CASE(__half2int_rn(half(2.5f * one)), 2), CASE(__half2uint_rd(half(-one)), 0);
  CASE(__half2short_ru(ACC_MAX_NORMAL_FP16), 32767), CASE(__bfloat162ll_rn(ACC_NAN_BF16), -0x1p63);
  CASE(__int2bfloat16_ru(zero + 0x1000001), 0x1020000), CASE(__ll2bfloat16_rz(zero - 511), -510);
  CASE(__hadd(zero + 3, 5), 4); // The integer intrinsic of that name is still there.
}

template <class Scalar, class Pair> __device__ void across_a_block(Cases *cases) {
  __shared__ Scalar scalars[2];
  __shared__ Pair pair;
  const int lane = static_cast<int>(threadIdx.x % 32);
  if (threadIdx.x == 0) scalars[0] = scalars[1] = 0, pair = Pair(0, 0);
  __syncthreads();
  atomicAdd(&scalars[lane % 2], Scalar(1 + lane % 2));
  atomicAdd(&pair, Pair(1, -2));
  __syncthreads();
  CASE(scalars[0], 32), CASE(scalars[1], 64), CASE(pair.x, 64), CASE(pair.y, -128);

  CASE(__shfl_xor_sync(~0U, Scalar(lane), 1), lane ^ 1);
  CASE(__shfl_sync(~0U, Pair(0, lane), 3, 8).y, (lane & ~7) + 3);
  CASE(__shfl_down_sync(~0U, Scalar(lane), 2), lane < 30 ? lane + 2 : lane);
  CASE(__shfl_up_sync(~0U, Pair(lane, 0), 2).x, lane < 2 ? lane : lane - 2);
}

__global__ void cooperation(Cases *cases, int) {
  across_a_block<half, half2>(cases);
  across_a_block<accBfloat16, accBfloat162>(cases);
}

int main() {
  require_device();
  run_cases(arithmetic);
  run_cases(cooperation, 64);
  return check_status();
}
