/* <acc/library_types.h>: element types as run-time values, for routines such as accblasGemmEx. R is
 * real and C complex; then come the bits of each part, and F for floating point, BF for bfloat16, I
 * for signed or U for unsigned. <acc/runtime.h> includes this header. */
#ifndef ACC_LIBRARY_TYPES_H
#define ACC_LIBRARY_TYPES_H

#include <acc/target.h>

#ifdef ACC_BACKEND_CPU

typedef enum accDataType_t {
  ACC_R_32F = 0,
  ACC_R_64F = 1,
  ACC_R_16F = 2,
  ACC_R_8I = 3,
  ACC_C_32F = 4,
  ACC_C_64F = 5,
  ACC_C_16F = 6,
  ACC_C_8I = 7,
  ACC_R_8U = 8,
  ACC_C_8U = 9,
  ACC_R_32I = 10,
  ACC_C_32I = 11,
  ACC_R_32U = 12,
  ACC_C_32U = 13,
  ACC_R_16BF = 14,
  ACC_C_16BF = 15,
  ACC_R_4I = 16,
  ACC_C_4I = 17,
  ACC_R_4U = 18,
  ACC_C_4U = 19,
  ACC_R_16I = 20,
  ACC_C_16I = 21,
  ACC_R_16U = 22,
  ACC_C_16U = 23,
  ACC_R_64I = 24,
  ACC_C_64I = 25,
  ACC_R_64U = 26,
  ACC_C_64U = 27,
  ACC_R_8F_E4M3 = 28,
  ACC_R_8F_E5M2 = 29,
} accDataType;
typedef accDataType accDataType_t;

#else

#include <library_types.h>

#define accDataType cudaDataType
#define accDataType_t cudaDataType_t
#define ACC_R_32F CUDA_R_32F
#define ACC_R_64F CUDA_R_64F
#define ACC_R_16F CUDA_R_16F
#define ACC_R_8I CUDA_R_8I
#define ACC_C_32F CUDA_C_32F
#define ACC_C_64F CUDA_C_64F
#define ACC_C_16F CUDA_C_16F
#define ACC_C_8I CUDA_C_8I
#define ACC_R_8U CUDA_R_8U
#define ACC_C_8U CUDA_C_8U
#define ACC_R_32I CUDA_R_32I
#define ACC_C_32I CUDA_C_32I
#define ACC_R_32U CUDA_R_32U
#define ACC_C_32U CUDA_C_32U
#define ACC_R_16BF CUDA_R_16BF
#define ACC_C_16BF CUDA_C_16BF
#define ACC_R_4I CUDA_R_4I
#define ACC_C_4I CUDA_C_4I
#define ACC_R_4U CUDA_R_4U
#define ACC_C_4U CUDA_C_4U
#define ACC_R_16I CUDA_R_16I
#define ACC_C_16I CUDA_C_16I
#define ACC_R_16U CUDA_R_16U
#define ACC_C_16U CUDA_C_16U
#define ACC_R_64I CUDA_R_64I
#define ACC_C_64I CUDA_C_64I
#define ACC_R_64U CUDA_R_64U
#define ACC_C_64U CUDA_C_64U
#define ACC_R_8F_E4M3 CUDA_R_8F_E4M3
#define ACC_R_8F_E5M2 CUDA_R_8F_E5M2

#endif

#endif
