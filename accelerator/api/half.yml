# The 16-bit floating-point types.
version: 1
library: half
spelling:
  cuda: {ACC_: CUDART_, accBfloat: __nv_bfloat}

parts:
  half:
    header: acc/half.h
    headers:
      acc/half.h:
        replaces: [cuda_fp16.h, cuda_fp16.hpp]
        cuda: [cuda_fp16.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/float16/half.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/float16/half.h]
    guards:
      ACC_HAS_HALF: {cuda: __CUDA_FP16_H__, header: acc/target.h}
    constants:
      ACC_INF_FP16: "__ushort_as_half((unsigned short)0x7c00)"
      ACC_NAN_FP16: "__ushort_as_half((unsigned short)0x7fff)"
      ACC_MIN_DENORM_FP16: "__ushort_as_half((unsigned short)0x0001)"
      ACC_MAX_NORMAL_FP16: "__ushort_as_half((unsigned short)0x7bff)"
      ACC_NEG_ZERO_FP16: "__ushort_as_half((unsigned short)0x8000)"
      ACC_ZERO_FP16: "__ushort_as_half((unsigned short)0x0000)"
      ACC_ONE_FP16: "__ushort_as_half((unsigned short)0x3c00)"
    portable_types: [half, half2, __half, __half2, __half_raw, __half2_raw]
    # Functions without the word half in their names serve bfloat16 too. __hadd is in dialect.yml.
    portable: [
      __double2half, __float22half2_rn, __float2half, __float2half2_rn, __float2half_rd,
      __float2half_rn, __float2half_ru, __float2half_rz, __floats2half2_rn, __h2div, __habs,
      __habs2, __hadd2, __hadd2_rn, __hadd2_sat, __hadd_rn, __hadd_sat, __half22float2,
      __half2char_rz, __half2float, __half2half2, __half2int_rd, __half2int_rn, __half2int_ru,
      __half2int_rz, __half2ll_rd, __half2ll_rn, __half2ll_ru, __half2ll_rz, __half2short_rd,
      __half2short_rn, __half2short_ru, __half2short_rz, __half2uchar_rz, __half2uint_rd,
      __half2uint_rn, __half2uint_ru, __half2uint_rz, __half2ull_rd, __half2ull_rn, __half2ull_ru,
      __half2ull_rz, __half2ushort_rd, __half2ushort_rn, __half2ushort_ru, __half2ushort_rz,
      __half_as_short, __half_as_ushort, __halves2half2, __hbeq2, __hbequ2, __hbge2, __hbgeu2,
      __hbgt2, __hbgtu2, __hble2, __hbleu2, __hblt2, __hbltu2, __hbne2, __hbneu2, __hcmadd, __hdiv,
      __heq, __heq2, __heq2_mask, __hequ, __hequ2, __hequ2_mask, __hfma, __hfma2, __hfma2_relu,
      __hfma2_sat, __hfma_relu, __hfma_sat, __hge, __hge2, __hge2_mask, __hgeu, __hgeu2,
      __hgeu2_mask, __hgt, __hgt2, __hgt2_mask, __hgtu, __hgtu2, __hgtu2_mask, __high2float,
      __high2half, __high2half2, __highs2half2, __hisinf, __hisnan, __hisnan2, __hle, __hle2,
      __hle2_mask, __hleu, __hleu2, __hleu2_mask, __hlt, __hlt2, __hlt2_mask, __hltu, __hltu2,
      __hltu2_mask, __hmax, __hmax2, __hmax2_nan, __hmax_nan, __hmin, __hmin2, __hmin2_nan,
      __hmin_nan, __hmul, __hmul2, __hmul2_rn, __hmul2_sat, __hmul_rn, __hmul_sat, __hne, __hne2,
      __hne2_mask, __hneg, __hneg2, __hneu, __hneu2, __hneu2_mask, __hsub, __hsub2, __hsub2_rn,
      __hsub2_sat, __hsub_rn, __hsub_sat, __int2half_rd, __int2half_rn, __int2half_ru,
      __int2half_rz, __ll2half_rd, __ll2half_rn, __ll2half_ru, __ll2half_rz, __low2float,
      __low2half, __low2half2, __lowhigh2highlow, __lows2half2, __short2half_rd, __short2half_rn,
      __short2half_ru, __short2half_rz, __short_as_half, __uint2half_rd, __uint2half_rn,
      __uint2half_ru, __uint2half_rz, __ull2half_rd, __ull2half_rn, __ull2half_ru, __ull2half_rz,
      __ushort2half_rd, __ushort2half_rn, __ushort2half_ru, __ushort2half_rz, __ushort_as_half,
      h2ceil, h2cos, h2exp, h2exp10, h2exp2, h2floor, h2log, h2log10, h2log2, h2rcp, h2rint,
      h2rsqrt, h2sin, h2sqrt, h2tanh, h2tanh_approx, h2trunc, hceil, hcos, hexp, hexp10, hexp2,
      hfloor, hlog, hlog10, hlog2, hrcp, hrint, hrsqrt, hsin, hsqrt, htanh, htanh_approx, htrunc,
      make_half2,
    ]
    hip:
      hides: ["*"]
    policy:
      types:
        __nv_half: __half
        nv_half: __half
        __nv_half2: __half2
        nv_half2: __half2
        __nv_half_raw: __half_raw
        __nv_half2_raw: __half2_raw

  bfloat16:
    header: acc/bfloat16.h
    headers:
      acc/bfloat16.h:
        replaces: [cuda_bf16.h, cuda_bf16.hpp]
        cuda: [cuda_bf16.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/float16/bfloat16.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/float16/bfloat16.h]
    guards:
      ACC_HAS_BFLOAT16: {cuda: __CUDA_BF16_H__, header: acc/target.h}
    types:
      - accBfloat16: {also: [nv_bfloat16]}
      - accBfloat162: {also: [nv_bfloat162]}
      - accBfloat16_raw
      - accBfloat162_raw
    constants:
      ACC_INF_BF16: "__ushort_as_bfloat16((unsigned short)0x7f80)"
      ACC_NAN_BF16: "__ushort_as_bfloat16((unsigned short)0x7fff)"
      ACC_MIN_DENORM_BF16: "__ushort_as_bfloat16((unsigned short)0x0001)"
      ACC_MAX_NORMAL_BF16: "__ushort_as_bfloat16((unsigned short)0x7f7f)"
      ACC_NEG_ZERO_BF16: "__ushort_as_bfloat16((unsigned short)0x8000)"
      ACC_ZERO_BF16: "__ushort_as_bfloat16((unsigned short)0x0000)"
      ACC_ONE_BF16: "__ushort_as_bfloat16((unsigned short)0x3f80)"
    portable: [
      __bfloat1622float2, __bfloat162bfloat162, __bfloat162char_rz, __bfloat162float,
      __bfloat162int_rd, __bfloat162int_rn, __bfloat162int_ru, __bfloat162int_rz, __bfloat162ll_rd,
      __bfloat162ll_rn, __bfloat162ll_ru, __bfloat162ll_rz, __bfloat162short_rd,
      __bfloat162short_rn, __bfloat162short_ru, __bfloat162short_rz, __bfloat162uchar_rz,
      __bfloat162uint_rd, __bfloat162uint_rn, __bfloat162uint_ru, __bfloat162uint_rz,
      __bfloat162ull_rd, __bfloat162ull_rn, __bfloat162ull_ru, __bfloat162ull_rz,
      __bfloat162ushort_rd, __bfloat162ushort_rn, __bfloat162ushort_ru, __bfloat162ushort_rz,
      __bfloat16_as_short, __bfloat16_as_ushort, __double2bfloat16, __float22bfloat162_rn,
      __float2bfloat16, __float2bfloat162_rn, __float2bfloat16_rd, __float2bfloat16_rn,
      __float2bfloat16_ru, __float2bfloat16_rz, __floats2bfloat162_rn, __halves2bfloat162,
      __high2bfloat16, __high2bfloat162, __highs2bfloat162, __int2bfloat16_rd, __int2bfloat16_rn,
      __int2bfloat16_ru, __int2bfloat16_rz, __ll2bfloat16_rd, __ll2bfloat16_rn, __ll2bfloat16_ru,
      __ll2bfloat16_rz, __low2bfloat16, __low2bfloat162, __lows2bfloat162, __short2bfloat16_rd,
      __short2bfloat16_rn, __short2bfloat16_ru, __short2bfloat16_rz, __short_as_bfloat16,
      __uint2bfloat16_rd, __uint2bfloat16_rn, __uint2bfloat16_ru, __uint2bfloat16_rz,
      __ull2bfloat16_rd, __ull2bfloat16_rn, __ull2bfloat16_ru, __ull2bfloat16_rz,
      __ushort2bfloat16_rd, __ushort2bfloat16_rn, __ushort2bfloat16_ru, __ushort2bfloat16_rz,
      __ushort_as_bfloat16, make_bfloat162,
    ]
    hip:
      hides: ["*"]
    policy:
      provides: [acc/half.h]
