// The block's barriers. Threads that have returned do not hold one up.
#ifndef ACC_CPU_KERNEL_BARRIERS_H
#define ACC_CPU_KERNEL_BARRIERS_H

#include <acc/cpu/kernel/indices.h>

namespace accCpu {

// Every wait at a barrier or in a warp call goes through here.
inline __attribute__((always_inline)) void handOver() {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  accCpuThread *self = accCpuFiber, *next = self ? self->next : nullptr;
  if (__builtin_expect(!next, 0)) {
    next = accCpuFindNext();
    self = accCpuFiber;
  }
  self = reinterpret_cast<accCpuThread *>(accCpuJump(&self->context, &next->context));
  accCpuFiber = self;
  threadIdx = self->index;
#else
  accCpuWait();
#endif
}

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
