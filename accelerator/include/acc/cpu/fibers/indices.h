// threadIdx, blockIdx, blockDim and gridDim: thread-local variables that libacc_cpu sets.
//
// Kernels are built with -fno-strict-aliasing, since GPU compilers assume that any two pointers may
// alias and kernels rely on it. Any store might then change an extern threadIdx, which keeps GCC
// from vectorising the loop over a block's threads.
//
// No store can change a static variable whose address is not taken. So with
// ACC_CPU_PRIVATE_INDICES, each source of an executable defines these variables as static, and then
// has the assembler mark them weak. The linker merges all the copies with each other and with the
// library's.
//
// This fails under -flto, so only acc-cc, which controls the flags, turns it on. It is for x86-64
// only: on other processors GCC addresses static variables through section anchors.
#ifndef ACC_CPU_FIBERS_INDICES_H
#define ACC_CPU_FIBERS_INDICES_H

#include <acc/cpu/fibers/library.h>

#if defined(ACC_CPU_PRIVATE_INDICES) && defined(__x86_64__) && !defined(__clang__) &&              \
    (defined(__PIE__) || !defined(__PIC__))
#define ACC_CPU_INDICES_ARE_STATIC_
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are being declared
#ifdef ACC_CPU_INDICES_ARE_STATIC_
#define ACC_CPU_INDEX_(type, name, symbol, ...)                                                    \
  __asm__(".weak " #symbol);                                                                       \
  static __thread type name __asm__(#symbol) __attribute__((aligned(16))) = {__VA_ARGS__}
#else
#define ACC_CPU_INDEX_(type, name, symbol, ...)                                                    \
  extern __thread type name __asm__(#symbol) ACC_CPU_TLS __attribute__((visibility("default")))
#endif
// NOLINTEND(bugprone-macro-parentheses)

ACC_CPU_INDEX_(uint3, threadIdx, accCpuThreadIdx, 0, 0, 0);
ACC_CPU_INDEX_(uint3, blockIdx, accCpuBlockIdx, 0, 0, 0);
ACC_CPU_INDEX_(dim3, blockDim, accCpuBlockDim, 1, 1, 1);
ACC_CPU_INDEX_(dim3, gridDim, accCpuGridDim, 1, 1, 1);
// The running thread's fiber, or null while the block's threads are a plain loop.
ACC_CPU_INDEX_(accCpuThread *, accCpuFiber, accCpuFiber, nullptr);
#undef ACC_CPU_INDEX_

#ifdef ACC_CPU_INDICES_ARE_STATIC_
// Never called. It shows the compiler that code elsewhere may read and write each of them.
static __attribute__((used)) void accCpuTouchIndices() {
  __asm__ volatile(""
                   : "+r"(threadIdx.x), "+r"(blockIdx.x), "+r"(blockDim.x), "+r"(gridDim.x),
                     "+r"(accCpuFiber));
}
#endif

#endif
