/* <acc/target.h>: macros that say what is being compiled, and for what. It includes no CUDA header
 * and declares nothing, so it is valid anywhere. On CUDA each macro is defined exactly when its
 * original is, and has its value.
 *
 *   ACC_BACKEND_CPU, ACC_BACKEND_CUDA   Exactly one is defined. With no choice made, it is CUDA.
 *   ACC_KERNEL_SOURCE                   This source may hold kernels (__CUDACC__).
 *   ACC_KERNEL_COMPILER                 The backend's own kernel compiler is at work (__NVCC__).
 *   ACC_COMPILER_VERSION_MAJOR, _MINOR, _BUILD   Its version (__CUDACC_VER_MAJOR__ and so on).
 *   ACC_DEVICE_ARCH   __CUDA_ARCH__ on CUDA; on the CPU, 800 throughout a kernel source.
 *   ACC_GPU_ARCH      __CUDA_ARCH__ on CUDA; never defined on the CPU.
 *   ACC_RUNTIME_VERSION, ACC_DRIVER_VERSION   CUDART_VERSION and CUDA_VERSION.
 *   ACC_HAS_RUNTIME, ACC_HAS_BLAS, ...        That header has been included. Test with #ifdef.
 */
#ifndef ACC_TARGET_H
#define ACC_TARGET_H

#if defined(ACC_BACKEND_CPU) && defined(ACC_BACKEND_CUDA)
#error "Both ACC_BACKEND_CPU and ACC_BACKEND_CUDA are defined: link to one backend only"
#elif !defined(ACC_BACKEND_CPU) && !defined(ACC_BACKEND_CUDA)
#define ACC_BACKEND_CUDA 1
#endif

#ifdef ACC_BACKEND_CPU

/* The CPU backend mirrors CUDA 13.0 and compute capability 8.0. */
#ifdef ACC_KERNEL_SOURCE
#define ACC_DEVICE_ARCH 800
#ifndef ACC_KERNEL_COMPILER
#define ACC_KERNEL_COMPILER 1
#endif
#endif
/* acc-cc defines this for host sources too, as nvcc does __NVCC__. */
#ifdef ACC_KERNEL_COMPILER
#define ACC_COMPILER_VERSION_MAJOR 13
#define ACC_COMPILER_VERSION_MINOR 0
#define ACC_COMPILER_VERSION_BUILD 0
#endif

#else

#if defined(__CUDACC__) && !defined(ACC_KERNEL_SOURCE)
#define ACC_KERNEL_SOURCE __CUDACC__
#endif
#ifdef __NVCC__
#define ACC_KERNEL_COMPILER __NVCC__
#endif
#ifdef __CUDACC_VER_MAJOR__
#define ACC_COMPILER_VERSION_MAJOR __CUDACC_VER_MAJOR__
#define ACC_COMPILER_VERSION_MINOR __CUDACC_VER_MINOR__
#define ACC_COMPILER_VERSION_BUILD __CUDACC_VER_BUILD__
#endif
#ifdef __CUDA_ARCH__
#define ACC_DEVICE_ARCH __CUDA_ARCH__
#define ACC_GPU_ARCH __CUDA_ARCH__
#endif

#endif
#endif

/* The rest has no include guard. Each inclusion mirrors the toolkit's headers that have been seen
 * by then, and every acc header includes this one last, so half-migrated code gets the answers it
 * got before. On the CPU, each header defines its own macro. */
#ifdef ACC_BACKEND_CUDA
#if defined(CUDART_VERSION) && !defined(ACC_RUNTIME_VERSION)
#define ACC_RUNTIME_VERSION CUDART_VERSION
#endif
#if defined(CUDA_VERSION) && !defined(ACC_DRIVER_VERSION)
#define ACC_DRIVER_VERSION CUDA_VERSION
#endif
#if defined(__CUDA_RUNTIME_H__) && !defined(ACC_HAS_RUNTIME)
#define ACC_HAS_RUNTIME 1
#endif
#if defined(__CUDA_RUNTIME_API_H__) && !defined(ACC_HAS_RUNTIME_API)
#define ACC_HAS_RUNTIME_API 1
#endif
#if defined(__DRIVER_TYPES_H__) && !defined(ACC_HAS_RUNTIME_TYPES)
#define ACC_HAS_RUNTIME_TYPES 1
#endif
#if defined(__VECTOR_TYPES_H__) && !defined(ACC_HAS_VECTOR_TYPES)
#define ACC_HAS_VECTOR_TYPES 1
#endif
#if defined(__CUDA_FP16_H__) && !defined(ACC_HAS_HALF)
#define ACC_HAS_HALF 1
#endif
#if defined(__CUDA_BF16_H__) && !defined(ACC_HAS_BFLOAT16)
#define ACC_HAS_BFLOAT16 1
#endif
#if defined(CU_COMPLEX_H_) && !defined(ACC_HAS_COMPLEX)
#define ACC_HAS_COMPLEX 1
#endif
#if defined(_COOPERATIVE_GROUPS_H_) && !defined(ACC_HAS_GROUPS)
#define ACC_HAS_GROUPS 1
#endif
#if defined(CUBLAS_API_H_) && !defined(ACC_HAS_BLAS)
#define ACC_HAS_BLAS 1
#endif
#if defined(CURAND_H_) && !defined(ACC_HAS_RAND)
#define ACC_HAS_RAND 1
#endif
#if defined(CURAND_KERNEL_H_) && !defined(ACC_HAS_RAND_KERNEL)
#define ACC_HAS_RAND_KERNEL 1
#endif
#endif
