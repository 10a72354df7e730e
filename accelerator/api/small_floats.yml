# The floating-point types of 8, 6 and 4 bits.
version: 1
library: fp8
spelling:
  cuda: {accFp: __nv_fp, accCvt: __nv_cvt, accSaturation: __nv_saturation, ACC_: __NV_}

parts:
  fp8:
    header: acc/fp8.h
    headers:
      acc/fp8.h:
        replaces: [cuda_fp8.h, cuda_fp8.hpp]
        cuda: [cuda_fp8.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/small_floats/fp8.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/small_floats/fp8.h]
    guards:
      ACC_HAS_FP8: {cuda: __CUDA_FP8_H__, also: [__CUDA_FP8_TYPES_EXIST__], header: acc/target.h}
    functions:
      - accCvt_double_to_fp8
      - accCvt_float_to_fp8
      - accCvt_halfraw_to_fp8
      - accCvt_bfloat16raw_to_fp8
      - accCvt_double2_to_fp8x2
      - accCvt_float2_to_fp8x2
      - accCvt_halfraw2_to_fp8x2
      - accCvt_bfloat16raw2_to_fp8x2
      - accCvt_fp8_to_halfraw
      - accCvt_fp8x2_to_halfraw2
      - accCvt_double_to_e8m0
      - accCvt_float_to_e8m0
      - accCvt_bfloat16raw_to_e8m0
      - accCvt_double2_to_e8m0x2
      - accCvt_float2_to_e8m0x2
      - accCvt_bfloat162raw_to_e8m0x2
      - accCvt_e8m0_to_bf16raw
      - accCvt_e8m0x2_to_bf162raw
    types:
      - accFp8_e4m3
      - accFp8x2_e4m3
      - accFp8x4_e4m3
      - accFp8_e5m2
      - accFp8x2_e5m2
      - accFp8x4_e5m2
      - accFp8_e8m0
      - accFp8x2_e8m0
      - accFp8x4_e8m0
      - accFp8_storage_t
      - accFp8x2_storage_t
      - accFp8x4_storage_t
    enumerations:
      - tag: accSaturation_t
        typedefs: [accSaturation_t]
        values: {ACC_NOSAT: 0, ACC_SATFINITE: 1}
      - tag: accFp8_interpretation_t
        typedefs: [accFp8_interpretation_t]
        values: {ACC_E4M3: 0, ACC_E5M2: 1}
    policy:
      formerly_unmapped: true
      provides: [acc/bfloat16.h, acc/half.h]

  fp6:
    header: acc/fp6.h
    headers:
      acc/fp6.h:
        replaces: [cuda_fp6.h, cuda_fp6.hpp]
        cuda: [cuda_fp6.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/small_floats/fp6.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/small_floats/fp6.h]
    guards:
      ACC_HAS_FP6: {cuda: __CUDA_FP6_H__, also: [__CUDA_FP6_TYPES_EXIST__], header: acc/target.h}
    functions:
      - accCvt_double_to_fp6
      - accCvt_float_to_fp6
      - accCvt_halfraw_to_fp6
      - accCvt_bfloat16raw_to_fp6
      - accCvt_double2_to_fp6x2
      - accCvt_float2_to_fp6x2
      - accCvt_halfraw2_to_fp6x2
      - accCvt_bfloat16raw2_to_fp6x2
      - accCvt_fp6_to_halfraw
      - accCvt_fp6x2_to_halfraw2
    types:
      - accFp6_e2m3
      - accFp6x2_e2m3
      - accFp6x4_e2m3
      - accFp6_e3m2
      - accFp6x2_e3m2
      - accFp6x4_e3m2
      - accFp6_storage_t
      - accFp6x2_storage_t
      - accFp6x4_storage_t
    enumerations:
      - tag: accFp6_interpretation_t
        typedefs: [accFp6_interpretation_t]
        values: {ACC_E2M3: 0, ACC_E3M2: 1}
    policy:
      formerly_unmapped: true
      provides: [acc/fp8.h, acc/bfloat16.h, acc/half.h]

  fp4:
    header: acc/fp4.h
    headers:
      acc/fp4.h:
        replaces: [cuda_fp4.h, cuda_fp4.hpp]
        cuda: [cuda_fp4.h]
        cpu: [acc/cpu/qualifiers.h, acc/neutral/small_floats/fp4.h]
        hip: [acc/hip/qualifiers.h, acc/neutral/small_floats/fp4.h]
    guards:
      ACC_HAS_FP4: {cuda: __CUDA_FP4_H__, also: [__CUDA_FP4_TYPES_EXIST__], header: acc/target.h}
    functions:
      - accCvt_double_to_fp4
      - accCvt_float_to_fp4
      - accCvt_halfraw_to_fp4
      - accCvt_bfloat16raw_to_fp4
      - accCvt_double2_to_fp4x2
      - accCvt_float2_to_fp4x2
      - accCvt_halfraw2_to_fp4x2
      - accCvt_bfloat16raw2_to_fp4x2
      - accCvt_fp4_to_halfraw
      - accCvt_fp4x2_to_halfraw2
    types:
      - accFp4_e2m1
      - accFp4x2_e2m1
      - accFp4x4_e2m1
      - accFp4_storage_t
      - accFp4x2_storage_t
      - accFp4x4_storage_t
    enumerations:
      - tag: accFp4_interpretation_t
        typedefs: [accFp4_interpretation_t]
        values: {ACC_E2M1: 0}
    policy:
      formerly_unmapped: true
      provides: [acc/fp6.h, acc/fp8.h, acc/bfloat16.h, acc/half.h]

  round_modes:
    header: acc/fp8.h
    spelling: {cuda: {acc: cuda}}
    enumerations:
      - tag: accRoundMode
        values: {accRoundNearest: 0, accRoundZero: 1, accRoundPosInf: 2, accRoundMinInf: 3}
    policy:
      formerly_unmapped: true
