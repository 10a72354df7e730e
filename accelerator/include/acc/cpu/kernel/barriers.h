// The block's barriers. Threads that have returned do not hold one up.
#ifndef ACC_CPU_KERNEL_BARRIERS_H
#define ACC_CPU_KERNEL_BARRIERS_H

#include <acc/cpu/kernel/indices.h>

namespace accCpu {

#if defined(__x86_64__) && defined(__OPTIMIZE__)

// The next lane to run is nearly always the neighbour. Guessing so lets the processor start on it
// at once, where following `next` would chain each switch to a load in the one before. The
// comparison is hidden, or the compiler would use the loaded pointer after all.
inline __attribute__((always_inline)) bool neighbourIsNext(const accCpuThread *self) {
  bool equal = false;
  __asm__("cmpq %2, %1" : "=@ccz"(equal) : "m"(self->next), "r"(self + 1));
  return equal;
}

inline __attribute__((always_inline)) void become(accCpuThread *self) {
#ifdef ACC_CPU_INDICES_ARE_STATIC_
  // In a loop, GCC would keep these two constant offsets on the stack and reload them each time.
  unsigned long long xy = 0;
  __builtin_memcpy(&xy, &self->index, sizeof xy);
  __asm__ volatile("movq %0, %%fs:accCpuThreadIdx@tpoff\n\t"
                   "movl %1, %%fs:accCpuThreadIdx@tpoff+8"
                   :
                   : "r"(xy), "r"(self->index.z)
                   : "memory");
#else
  threadIdx = self->index;
#endif
  accCpuFiber = self;
}

// Every wait at a barrier or in a warp call goes through here.
inline __attribute__((always_inline)) void handOver() {
  accCpuThread *self = accCpuFiber, *next = nullptr;
  if (__builtin_expect(self && neighbourIsNext(self), 1)) {
    next = self + 1;
  } else {
    next = accCpuFindNext();
    self = accCpuFiber;
  }
  become(reinterpret_cast<accCpuThread *>(accCpuJump(&self->context, &next->context)));
}

#else

inline __attribute__((always_inline)) void handOver() { accCpuWait(); }

#endif

} // namespace accCpu

inline __attribute__((always_inline)) void __syncthreads() { accCpu::handOver(); }

inline int __syncthreads_count(int predicate) {
  accCpuRunning.votes += predicate != 0;
  __syncthreads();
  return static_cast<int>(accCpuRunning.count);
}

inline int __syncthreads_and(int predicate) { return __syncthreads_count(!predicate) == 0; }
inline int __syncthreads_or(int predicate) { return __syncthreads_count(predicate) != 0; }

#endif
