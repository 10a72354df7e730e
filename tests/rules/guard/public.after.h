#ifndef PUBLIC_H
#define PUBLIC_H
#if defined(__NVCC__) || defined(ACC_KERNEL_COMPILER)
#include <acc/target.h>
#endif
#if !defined(__CUDACC__) && !defined(ACC_KERNEL_SOURCE)
#endif // __CUDACC__
#if defined(__ARM_NEON) && !defined(__CUDACC__) && !defined(ACC_KERNEL_SOURCE) && !defined(OTHER)
#elif (defined(__NVCC__) || defined(ACC_KERNEL_COMPILER)) && ACC_COMPILER_VERSION_MAJOR <= 11
#elif defined(OTHER) || defined(__CUDA_ARCH__) || defined(ACC_GPU_ARCH)
#endif
#endif
