/* <acc/target.h>: macros that say what is being compiled, and for what. It includes no CUDA header
 * and declares nothing, so it is valid anywhere. On CUDA each macro is defined exactly when its
 * original is, and has its value.
 *
 *   ACC_BACKEND_CPU, _CUDA, _HIP        Exactly one is defined. With no choice made, it is CUDA.
 *   ACC_KERNEL_SOURCE                   This source may hold kernels (__CUDACC__).
 *   ACC_KERNEL_COMPILER                 The backend's own kernel compiler is at work (__NVCC__).
 *   ACC_COMPILER_VERSION_MAJOR, _MINOR, _BUILD   Its version (__CUDACC_VER_MAJOR__ and so on).
 *   ACC_DEVICE_ARCH   __CUDA_ARCH__ on CUDA. On the CPU it is 800 in device code, or what acc-cc's
 *                     --cpu-arch says; the fiber engine defines it throughout a kernel source. On
 *                     HIP it is 600 in device code.
 *   ACC_GPU_ARCH      __CUDA_ARCH__ on CUDA; never defined on the CPU or on HIP.
 *   ACC_ARCH_LIST     __CUDA_ARCH_LIST__ on CUDA. Elsewhere, the one of ACC_DEVICE_ARCH.
 *   ACC_KERNEL_DEBUG, ACC_RELOCATABLE_DEVICE_CODE, ACC_EXTENSIBLE_WHOLE_PROGRAM,
 *   ACC_EXTENDED_LAMBDA, ACC_RELAXED_CONSTEXPR   The kernel compiler was given -G, -rdc=true, -ewp,
 *                                                --extended-lambda or --expt-relaxed-constexpr.
 *   ACC_RUNTIME_VERSION, ACC_DRIVER_VERSION   CUDART_VERSION and CUDA_VERSION.
 *   ACC_CXX_VERSION, ACC_CXX_MAJOR_VERSION, _MINOR_, _PATCH_   CCCL_VERSION and its parts, once
 *                                             libcu++, CUB, Thrust or the groups are included.
 *   ACC_HAS_RUNTIME, ACC_HAS_BLAS, ...        That header has been included. Test with #ifdef.
 *
 * There is no include guard. Each inclusion mirrors the vendor's macros that have been seen by
 * then, and every acc header includes this one last, so half-migrated code gets the answers it got
 * before. */
#define ACC_TARGET_H

#include <acc/detail/backend.h>

#include ACC_BACKEND_PART_(target)
