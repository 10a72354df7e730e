# Macros that tell code which compiler, options, versions and headers it has.
version: 1
library: runtime

parts:
  target:
    header: acc/target.h
    headers:
      acc/target.h:
        cuda: []
        cpu: [acc/cpu/target.h]
        hip: [acc/hip/target.h]
        macros_only: true
      acc/cuda_names.h:
        cuda: [acc/cuda/all_names.h, acc/cuda/launch.h, acc/cuda/plain_fields.h, acc/cuda/ptx.h]
        cpu: []
        hip: []
        macros_only: true
      acc/cuda_namespaces.h:
        cuda: [acc/cuda/layer_namespaces.h]
        cpu: []
        hip: []
    macros:
      # On the CPU, acc/cpu/target.h defines these.
      ACC_KERNEL_SOURCE: {cuda: __CUDACC__}
      ACC_KERNEL_COMPILER: {cuda: __NVCC__}
      ACC_COMPILER_VERSION_MAJOR: {cuda: __CUDACC_VER_MAJOR__}
      ACC_COMPILER_VERSION_MINOR: {cuda: __CUDACC_VER_MINOR__}
      ACC_COMPILER_VERSION_BUILD: {cuda: __CUDACC_VER_BUILD__}
      ACC_DEVICE_ARCH: {cuda: __CUDA_ARCH__, by_rule: true}
      ACC_GPU_ARCH: {cuda: __CUDA_ARCH__, by_rule: true}
      # On the CPU, acc-cc defines these under the options with which nvcc defines the originals.
      ACC_KERNEL_DEBUG: {cuda: __CUDACC_DEBUG__}
      ACC_EXTENSIBLE_WHOLE_PROGRAM: {cuda: __CUDACC_EWP__}
      ACC_RUNTIME_VERSION:
        cuda: CUDART_VERSION
        also: [__CUDART_API_VERSION]
        value: 13000
        defined_by: acc/runtime_api.h
      ACC_DRIVER_VERSION: {cuda: CUDA_VERSION, value: 13000, defined_by: acc/driver.h}
    guards:
      ACC_HAS_RUNTIME: {cuda: __CUDA_RUNTIME_H__, defined_by: acc/runtime.h}
      ACC_HAS_RUNTIME_API: {cuda: __CUDA_RUNTIME_API_H__, defined_by: acc/runtime_api.h}
      ACC_HAS_RUNTIME_TYPES: {cuda: __DRIVER_TYPES_H__, defined_by: acc/runtime_api.h}
      ACC_HAS_VECTOR_TYPES: {cuda: __VECTOR_TYPES_H__, defined_by: acc/runtime_api.h}
    policy:
      formerly_unmapped: [__CUDACC_DEBUG__, __CUDACC_EWP__]
      prefixes: [__CUDA_ARCH_FEAT_]
      advice: >-
        This macro of nvcc's is never defined on the CPU backend. Test ACC_KERNEL_SOURCE,
        ACC_DEVICE_ARCH or ACC_COMPILER_VERSION_MAJOR instead, or a macro that your build defines.
      constants:
        __CUDA_ARCH_SPECIFIC__: {manual: ""}
        __CUDA_ARCH_FAMILY_SPECIFIC__: {manual: ""}
        __CUDACC_VER__: {manual: ""}
        __CUDA_API_VER_MAJOR__: {manual: ""}
        __CUDA_API_VER_MINOR__: {manual: ""}
        __CUDACC_DEVICE_ATOMIC_BUILTINS__: {manual: ""}
        __NVCC_DIAG_PRAGMA_SUPPORT__: {manual: ""}
        CUDA_DOUBLE_MATH_FUNCTIONS: {manual: ""}

  version_macros:
    header: acc/target.h
    macros:
      ACC_ARCH_LIST: {cuda: __CUDA_ARCH_LIST__}
      # On the CPU, acc-cc defines these under the options with which nvcc defines the originals.
      ACC_RELOCATABLE_DEVICE_CODE: {cuda: __CUDACC_RDC__}
      ACC_EXTENDED_LAMBDA: {cuda: __CUDACC_EXTENDED_LAMBDA__}
      ACC_RELAXED_CONSTEXPR: {cuda: __CUDACC_RELAXED_CONSTEXPR__}
      # On the CPU, acc/neutral/cxx_version.h defines these.
      ACC_CXX_VERSION: {cuda: CCCL_VERSION}
      ACC_CXX_MAJOR_VERSION: {cuda: CCCL_MAJOR_VERSION}
      ACC_CXX_MINOR_VERSION: {cuda: CCCL_MINOR_VERSION}
      ACC_CXX_PATCH_VERSION: {cuda: CCCL_PATCH_VERSION}
    policy:
      formerly_unmapped: true
