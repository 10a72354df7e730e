/* The macros of <acc/target.h> on the CPU backend, which mirrors CUDA 13.0 and compute capability
 * 8.0, unless acc-cc chose another. */
#ifndef ACC_CPU_TARGET_H
#define ACC_CPU_TARGET_H

#ifdef ACC_KERNEL_SOURCE
#ifdef ACC_CPU_CHOSEN_ARCH
#define ACC_ARCH_LIST ACC_CPU_CHOSEN_ARCH
#else
#define ACC_ARCH_LIST 800
#endif
/* A host compiler has one pass, which is the device's too. So has NVRTC. */
#if defined(ACC_CPU_DEVICE_PASS) || !defined(ACC_CPU_COMPILED) || defined(__CUDACC_RTC__)
#define ACC_DEVICE_ARCH ACC_ARCH_LIST
#endif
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

#endif
