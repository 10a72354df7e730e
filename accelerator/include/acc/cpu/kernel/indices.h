// threadIdx, blockIdx, blockDim and gridDim: thread-local variables that libacc_cpu sets.
//
// GPU compilers assume that any two pointers may alias, kernels rely on it, and so they are built
// with -fno-strict-aliasing. Any store might then change an extern threadIdx, which keeps the loop
// over a block's threads from being vectorised. A static variable whose address is not taken is
// safe from stores, so with ACC_CPU_PRIVATE_INDICES each source of an executable defines its own,
// and has the assembler make them weak: the linkers merge them with each other and the library's.
// That does not survive -flto, so only acc-cc, which knows the flags, asks for it.
#ifndef ACC_CPU_KERNEL_INDICES_H
#define ACC_CPU_KERNEL_INDICES_H

#include <acc/cpu/kernel/engine.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are being declared
#if defined(ACC_CPU_PRIVATE_INDICES) && !defined(__clang__) &&                                     \
    (defined(__PIE__) || !defined(__PIC__))
#define ACC_CPU_INDEX_(type, name, symbol, ...)                                                    \
  __asm__(".weak " #symbol);                                                                       \
  static __thread type name __asm__(#symbol) __attribute__((used)) = {__VA_ARGS__}
#else
#define ACC_CPU_INDEX_(type, name, symbol, ...)                                                    \
  extern __thread type name __asm__(#symbol) ACC_CPU_TLS __attribute__((visibility("default")))
#endif
// NOLINTEND(bugprone-macro-parentheses)

ACC_CPU_INDEX_(uint3, threadIdx, accCpuThreadIdx, 0, 0, 0);
ACC_CPU_INDEX_(uint3, blockIdx, accCpuBlockIdx, 0, 0, 0);
ACC_CPU_INDEX_(dim3, blockDim, accCpuBlockDim, 0, 0, 0);
ACC_CPU_INDEX_(dim3, gridDim, accCpuGridDim, 0, 0, 0);
// Whether the threads of the running block have become fibers.
ACC_CPU_INDEX_(int, accCpuFibersOn, accCpuFibersOn, 0);
#undef ACC_CPU_INDEX_

constexpr int warpSize = 32;

#endif
