# Floating-point types of 8 bits and fewer: no mapping, so each use is a manual finding.
version: 1
library: fp8
advice: >-
  Floating-point types of 8 bits and fewer have no neutral form. Use half or accBfloat16.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [__nv_fp8_, __nv_fp8x2_, __nv_fp8x4_, __nv_fp6_, __nv_fp6x2_, __nv_fp6x4_, __nv_fp4_,
  __nv_fp4x2_, __nv_fp4x4_, __nv_cvt_]
headers:
  cuda_fp8.h: {manual: ""}
  cuda_fp6.h: {manual: ""}
  cuda_fp4.h: {manual: ""}
guards:
  __CUDA_FP8_H__: {manual: ""}
  __CUDA_FP8_TYPES_EXIST__: {manual: ""}
types:
  __nv_saturation_t: {manual: ""}
constants:
  __NV_E4M3: {manual: ""}
  __NV_E5M2: {manual: ""}
  __NV_E2M3: {manual: ""}
  __NV_E3M2: {manual: ""}
  __NV_E2M1: {manual: ""}
  __NV_SATFINITE: {manual: ""}
  __NV_NOSAT: {manual: ""}
