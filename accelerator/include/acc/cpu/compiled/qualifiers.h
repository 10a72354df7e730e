// CUDA's declaration qualifiers for the kernel compiler's two passes.
//
// Clang is told to let device code call any function, so neither the dialect nor the standard
// library needs execution spaces. Those functions call back into the program, and so do Thrust and
// the device-wide collectives. So in both passes any function may call a __device__ one.
#ifndef ACC_CPU_COMPILED_QUALIFIERS_H
#define ACC_CPU_COMPILED_QUALIFIERS_H

#ifdef ACC_CPU_MODULE
// A static kernel is found by its name, and so needs no use.
#define __global__ __attribute__((__global__)) __attribute__((__used__))
#else
#define __global__ __attribute__((__global__))
#endif
#define __grid_constant__ __attribute__((__grid_constant__))
#define __launch_bounds__(...) __attribute__((__launch_bounds__(__VA_ARGS__)))

// The compiler takes any thread-local variable of device code for a shared one. Clang's own
// attribute refuses types with constructors, which nvcc accepts.
#define __shared__ thread_local

// Clang has this name built in, as a GPU's instruction.
#define __syncthreads accCpuSyncThreads

#ifdef ACC_CPU_DEVICE_PASS
#define __host__ __attribute__((__host__, __annotate__("acc.host")))
#define __device__ __attribute__((host, __device__, __annotate__("acc.device")))
#define __constant__ __attribute__((__constant__, __annotate__("acc.constant")))
#define __managed__ __device__ __attribute__((__annotate__("acc.managed")))
#else
#define __host__ __attribute__((__annotate__("acc.host")))
#define __device__ __attribute__((__annotate__("acc.device")))
#define __constant__
#define __managed__
#endif

#endif
