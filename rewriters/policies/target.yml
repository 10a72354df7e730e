# Macros that tell code which compiler, version and headers it has. A structural rule rewrites
# __CUDA_ARCH__.
version: 1
library: runtime
header: acc/target.h
advice: >-
  This macro of nvcc's is never defined on the CPU backend. Test ACC_KERNEL_SOURCE, ACC_DEVICE_ARCH
  or ACC_COMPILER_VERSION_MAJOR instead, or a macro that your build defines.

constants:
  __CUDACC__: ACC_KERNEL_SOURCE
  __NVCC__: ACC_KERNEL_COMPILER
  __CUDACC_VER_MAJOR__: ACC_COMPILER_VERSION_MAJOR
  __CUDACC_VER_MINOR__: ACC_COMPILER_VERSION_MINOR
  __CUDACC_VER_BUILD__: ACC_COMPILER_VERSION_BUILD
  CUDART_VERSION: ACC_RUNTIME_VERSION
  CUDA_VERSION: ACC_DRIVER_VERSION
  __CUDART_API_VERSION: ACC_RUNTIME_VERSION
  __CUDA_ARCH_LIST__: {manual: ""}
  __CUDA_ARCH_SPECIFIC__: {manual: ""}
  __CUDA_ARCH_FAMILY_SPECIFIC__: {manual: ""}
  __CUDACC_VER__: {manual: ""}
  __CUDACC_RDC__: {manual: ""}
  __CUDACC_EXTENDED_LAMBDA__: {manual: ""}
  __CUDACC_RELAXED_CONSTEXPR__: {manual: ""}

guards:
  __CUDA_RUNTIME_H__: ACC_HAS_RUNTIME
  __CUDA_RUNTIME_API_H__: ACC_HAS_RUNTIME_API
  __DRIVER_TYPES_H__: ACC_HAS_RUNTIME_TYPES
  __VECTOR_TYPES_H__: ACC_HAS_VECTOR_TYPES
