version: 1
library: runtime
header: acc/library_types.h
prefixes: [CUDA_R_, CUDA_C_]
advice: "No routine of the interface takes this type. Keep it under #ifdef ACC_BACKEND_CUDA."

headers:
  library_types.h: acc/library_types.h

types:
  cudaDataType: accDataType
  cudaDataType_t: accDataType_t

constants:
  CUDA_R_32F: ACC_R_32F
  CUDA_R_64F: ACC_R_64F
  CUDA_R_16F: ACC_R_16F
  CUDA_R_8I: ACC_R_8I
  CUDA_C_32F: ACC_C_32F
  CUDA_C_64F: ACC_C_64F
  CUDA_C_16F: ACC_C_16F
  CUDA_C_8I: ACC_C_8I
  CUDA_R_8U: ACC_R_8U
  CUDA_C_8U: ACC_C_8U
  CUDA_R_32I: ACC_R_32I
  CUDA_C_32I: ACC_C_32I
  CUDA_R_32U: ACC_R_32U
  CUDA_C_32U: ACC_C_32U
  CUDA_R_16BF: ACC_R_16BF
  CUDA_C_16BF: ACC_C_16BF
  CUDA_R_4I: ACC_R_4I
  CUDA_C_4I: ACC_C_4I
  CUDA_R_4U: ACC_R_4U
  CUDA_C_4U: ACC_C_4U
  CUDA_R_16I: ACC_R_16I
  CUDA_C_16I: ACC_C_16I
  CUDA_R_16U: ACC_R_16U
  CUDA_C_16U: ACC_C_16U
  CUDA_R_64I: ACC_R_64I
  CUDA_C_64I: ACC_C_64I
  CUDA_R_64U: ACC_R_64U
  CUDA_C_64U: ACC_C_64U
  CUDA_R_8F_E4M3: ACC_R_8F_E4M3
  CUDA_R_8F_E5M2: ACC_R_8F_E5M2
