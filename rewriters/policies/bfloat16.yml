version: 1
library: half
header: acc/bfloat16.h
provides: [acc/half.h]

headers:
  cuda_bf16.h: acc/bfloat16.h
  cuda_bf16.hpp: acc/bfloat16.h
guards:
  __CUDA_BF16_H__: {to: ACC_HAS_BFLOAT16, header: acc/target.h}
types:
  __nv_bfloat16: accBfloat16
  nv_bfloat16: accBfloat16
  __nv_bfloat162: accBfloat162
  nv_bfloat162: accBfloat162
  __nv_bfloat16_raw: accBfloat16_raw
  __nv_bfloat162_raw: accBfloat162_raw
constants:
  CUDART_INF_BF16: ACC_INF_BF16
  CUDART_NAN_BF16: ACC_NAN_BF16
  CUDART_MIN_DENORM_BF16: ACC_MIN_DENORM_BF16
  CUDART_MAX_NORMAL_BF16: ACC_MAX_NORMAL_BF16
  CUDART_NEG_ZERO_BF16: ACC_NEG_ZERO_BF16
  CUDART_ZERO_BF16: ACC_ZERO_BF16
  CUDART_ONE_BF16: ACC_ONE_BF16

portable: [
  __bfloat1622float2, __bfloat162bfloat162, __bfloat162char_rz, __bfloat162float, __bfloat162int_rd,
  __bfloat162int_rn, __bfloat162int_ru, __bfloat162int_rz, __bfloat162ll_rd, __bfloat162ll_rn,
  __bfloat162ll_ru, __bfloat162ll_rz, __bfloat162short_rd, __bfloat162short_rn, __bfloat162short_ru,
  __bfloat162short_rz, __bfloat162uchar_rz, __bfloat162uint_rd, __bfloat162uint_rn,
  __bfloat162uint_ru, __bfloat162uint_rz, __bfloat162ull_rd, __bfloat162ull_rn, __bfloat162ull_ru,
  __bfloat162ull_rz, __bfloat162ushort_rd, __bfloat162ushort_rn, __bfloat162ushort_ru,
  __bfloat162ushort_rz, __bfloat16_as_short, __bfloat16_as_ushort, __double2bfloat16,
  __float22bfloat162_rn, __float2bfloat16, __float2bfloat162_rn, __float2bfloat16_rd,
  __float2bfloat16_rn, __float2bfloat16_ru, __float2bfloat16_rz, __floats2bfloat162_rn,
  __halves2bfloat162, __high2bfloat16, __high2bfloat162, __highs2bfloat162, __int2bfloat16_rd,
  __int2bfloat16_rn, __int2bfloat16_ru, __int2bfloat16_rz, __ll2bfloat16_rd, __ll2bfloat16_rn,
  __ll2bfloat16_ru, __ll2bfloat16_rz, __low2bfloat16, __low2bfloat162, __lows2bfloat162,
  __short2bfloat16_rd, __short2bfloat16_rn, __short2bfloat16_ru, __short2bfloat16_rz,
  __short_as_bfloat16, __uint2bfloat16_rd, __uint2bfloat16_rn, __uint2bfloat16_ru,
  __uint2bfloat16_rz, __ull2bfloat16_rd, __ull2bfloat16_rn, __ull2bfloat16_ru, __ull2bfloat16_rz,
  __ushort2bfloat16_rd, __ushort2bfloat16_rn, __ushort2bfloat16_ru, __ushort2bfloat16_rz,
  __ushort_as_bfloat16, make_bfloat162,
  ]
