/* The macros of <acc/target.h> on HIP, which mirrors CUDA 13.0 and compute capability 6.0. That is
 * the last whose threads move in step, as AMD's do. It has shuffles, half arithmetic and atomics on
 * doubles, and none of what later ones reach only through PTX. */
#ifndef ACC_HIP_TARGET_H
#define ACC_HIP_TARGET_H

#ifdef __HIP__
#define ACC_KERNEL_SOURCE 1
#define ACC_ARCH_LIST 600
#ifdef __HIP_DEVICE_COMPILE__
#define ACC_DEVICE_ARCH ACC_ARCH_LIST
#define ACC_HAS_FLOAT16_INSTRUCTIONS_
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

#define ACC_ENGINE_IS_PARALLEL_

#endif
